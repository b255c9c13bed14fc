import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../lib/cli.js", import.meta.url));

/** The built site on a free loopback port, served by the command itself. */
export async function startServer(command = COMMAND) {
  const server = spawn(process.execPath, [command, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [output] = await once(server.stdout, "data");
  return { url: /http\S+/u.exec(String(output))[0], stop: () => server.kill() };
}

export const commandOutput = (args, input) =>
  String(execFileSync(process.execPath, [COMMAND, ...args], { input }));
