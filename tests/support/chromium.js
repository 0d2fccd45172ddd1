import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import which from "which";

const usualPlaces = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
];

function findChromium() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const installed = usualPlaces.map((place) => which.sync(place, { nothrow: true }));
  return [...installed, chromium.executablePath()].find((path) => path && existsSync(path));
}

function installChromium() {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const run = (program, ...args) => spawnSync(program, args, { env, stdio: "inherit" });
  if (process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true })) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium");
  }
  if (!findChromium()) run("npx", "playwright-core", "install", "--no-shell", "chromium");
}

/** The path of a Chromium or Chrome, which is installed if there is none. */
export function chromiumPath() {
  if (!findChromium()) installChromium();
  const path = findChromium();
  if (path) return path;
  throw new Error(
    "The tests need Chromium or Chrome and could not install it. Install one (on Debian: " +
      "sudo apt install chromium), or set CHROME_PATH to the program.",
  );
}

export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: chromiumPath(),
    args: ["--disable-gpu", "--disable-quic", ...args],
  });
}
