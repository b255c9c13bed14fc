// Finds the browsers and other programs that the tests and the benchmark need, and installs one that is missing.
import { existsSync } from "node:fs";
import { fail, findOnPath, runPackage, runQuietly, step } from "./run.js";

const canUseApt = () => process.getuid?.() === 0 && existsSync("/etc/debian_version");

function apt(...packages) {
  step(`Installing ${packages.join(", ")}`);
  runQuietly("apt-get", ["update", "-qq"]);
  runQuietly("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], {
    DEBIAN_FRONTEND: "noninteractive",
  });
}

function installedChromium() {
  const onMac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  const onPath = findOnPath(
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
  );
  return process.env.EERLAB_CHROME || onPath || (existsSync(onMac) ? onMac : undefined);
}

/** The program's path, or an empty text for Playwright's own. */
export function chromium() {
  if (!installedChromium() && canUseApt()) apt("chromium", "fonts-noto-cjk");
  if (!installedChromium()) runPackage("playwright", ["install", "chromium"]);
  return installedChromium() ?? "";
}

/** The same, but with no windows or toolbars if possible, which saves a third of each test's time. */
export function headlessChromium() {
  const installed = () => process.env.EERLAB_CHROME || findOnPath("chromium-headless-shell");
  if (!installed() && canUseApt()) apt("chromium-headless-shell", "fonts-noto-cjk");
  return installed() ?? chromium();
}

/** The program's path, or an empty text if there is none and none can be installed. */
export function firefox() {
  const installed = () => process.env.EERLAB_FIREFOX || findOnPath("firefox", "firefox-esr");
  if (!installed() && canUseApt()) apt("firefox-esr");
  return installed() ?? "";
}

/** The driver's path, or an empty text if there is none and none can be installed. */
export function webkit() {
  const installed = () =>
    process.env.EERLAB_WEBKIT || (findOnPath("xvfb-run") && findOnPath("WebKitWebDriver"));
  if (!installed() && canUseApt()) apt("webkit2gtk-driver", "xvfb", "xauth");
  return installed() ?? "";
}

/** Makes sure of a program that a test runs, given the Debian packages that bring it. */
export function need(program, ...packages) {
  if (!findOnPath(program) && canUseApt()) apt(...packages);
  if (!findOnPath(program)) fail(`the tests need ${program}; on Debian, it is in ${packages.join(" and ")}`);
}
