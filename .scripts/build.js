// `npm run build`: the core, the command and engine in lib/, and the site in dist/.
import { bundle } from "./bundle.js";
import { buildWasm } from "./cmake.js";
import { toolchain } from "./toolchain.js";

const tools = toolchain();
buildWasm(tools);
bundle(tools);
