// `node .scripts/screenshot.js`, after a build: takes the README's picture of the first example.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium as playwright } from "@playwright/test";
import { chromium } from "./browsers.js";
import { root } from "./run.js";

const WIDTH = 1280;
const FACES = { 400: "400Regular", 600: "600SemiBold" };

/** Runs in the page. With a font of its own, the picture is the same whatever fonts this computer has. */
async function useFont(faces) {
  for (const [weight, base64] of faces) {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    globalThis.document.fonts.add(await new globalThis.FontFace("Arimo", bytes, { weight }).load());
  }
  globalThis.document.body.style.fontFamily = "Arimo, sans-serif";
}

const browser = await playwright.launch({ executablePath: chromium() || undefined });
try {
  const page = await browser.newPage({
    viewport: { width: WIDTH, height: 768 },
    deviceScaleFactor: 1.5,
    locale: "en-GB",
  });
  await page.goto(pathToFileURL(join(root, "dist/eerlab-offline.html")).href);
  const fontOf = (face) => join(root, "node_modules/@expo-google-fonts/arimo", face, `Arimo_${face}.ttf`);
  await page.evaluate(
    useFont,
    Object.entries(FACES).map(([weight, face]) => [weight, readFileSync(fontOf(face), "base64")]),
  );
  await page.locator(".examples button").first().click();
  await page.mouse.move(0, 0);
  await page.getByTestId("conclusion").getByText(/\d/u).first().waitFor();
  await page.locator(".charts canvas[width]").last().waitFor();
  const { y, height } = await page.locator(".chart").first().boundingBox();
  const clip = { x: 0, y: 0, width: WIDTH, height: y + height + 8 };
  await page.screenshot({ path: process.argv[2] ?? join(root, "docs/screenshot.png"), clip });
} finally {
  await browser.close();
}
