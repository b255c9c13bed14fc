import { readdir, readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";

const USUAL_PORT = 8642;
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

function listen(server: Server, port: number): Promise<void> {
  return new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
}

/** Serves the built site on loopback, and returns its address. Only the files listed at the start are served. */
export async function serve(folder: string, port?: number): Promise<string> {
  const files = new Map(
    (await readdir(folder, { recursive: true })).map((path) => [
      `/${path.replaceAll(sep, "/")}`,
      join(folder, path),
    ]),
  );
  files.set("/", join(folder, "index.html"));
  const server = createServer((request, response) => {
    const file = files.get(request.url?.split("?")[0] ?? "") ?? "";
    readFile(file).then(
      (bytes) =>
        response
          .writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" })
          .end(bytes),
      () => response.writeHead(404).end("Not found"),
    );
  });
  await (port === undefined
    ? listen(server, USUAL_PORT).catch(() => listen(server, 0))
    : listen(server, port));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
