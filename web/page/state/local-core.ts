import { type Core, instantiateCore } from "../../engine/core/core.js";
import { coreModule } from "../workers/connect.js";

let core: Promise<Core> | undefined;

/** A core on the page's own thread, for work that takes milliseconds: links, and the lesson's small data. */
export function localCore(): Promise<Core> {
  return (core ??= coreModule().then(instantiateCore));
}
