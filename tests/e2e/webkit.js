// Playwright drives only its own build of WebKit, so this speaks WebDriver to WebKitGTK, on a screen of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs `use` with a page in a new browser, and then ends the browser. */
export async function inWebKit(use) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", process.env.EERLAB_WEBKIT, `--port=${port}`], {
    stdio: "ignore",
    // A group of its own, so that the screen, the driver and the browser all end together.
    detached: true,
    env: { ...process.env, LANGUAGE: "en" },
  });
  const send = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("status")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("session", {
      capabilities: { alwaysMatch: { timeouts: { implicit: 20_000 } } },
    });
    const command = (path, body) => send(`session/${sessionId}/${path}`, body);
    const element = async (selector) =>
      `element/${Object.values(await command("element", { using: "css selector", value: selector }))[0]}`;
    await command("window/rect", { width: 1200, height: 900 });
    await use({
      goto: (url) => command("url", { url }),
      evaluate: (script, ...args) =>
        command("execute/sync", { script: `return (${script})(...arguments)`, args }),
      async click(selector) {
        // A dialog is in the document a frame before it opens, and WebDriver waits only for the first.
        await expect.poll(async () => command(`${await element(selector)}/displayed`)).toBe(true);
        await command(`${await element(selector)}/click`, {});
      },
      upload: async (path) => command(`${await element("input[type=file]")}/value`, { text: path }),
    });
  } finally {
    process.kill(-driver.pid);
  }
}
