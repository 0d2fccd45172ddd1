// Playwright drives only its own patched Firefox and WebKit. These drive the ones that people have,
// each behind the same five functions.
import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import which from "which";

function find(names, debianPackage) {
  const path = names.map((name) => name && which.sync(name, { nothrow: true })).find(Boolean);
  if (path) return path;
  throw new Error(`${names.at(-1)} is missing. On Debian: sudo apt install ${debianPackage}`);
}

export async function firefox() {
  const executablePath = find([process.env.FIREFOX_PATH, "firefox-esr", "firefox"], "firefox-esr");
  const defaultViewport = { width: 1280, height: 900 };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    upload: async (path) => (await page.$("input[type=file]")).uploadFile(path),
    async drag([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 6 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it gets a virtual screen. */
async function startScreen() {
  const screen = spawn(find(["Xvfb"], "xvfb"), ["-displayfd", "1", "-screen", "0", "1280x1000x24"]);
  const [number] = await once(screen.stdout, "data");
  return { display: `:${String(number).trim()}`, close: () => screen.kill() };
}

export async function webkit() {
  const program = find(["WebKitWebDriver"], "webkit2gtk-driver");
  const screen = await startScreen();
  const builder = new DriverService.Builder(program);
  builder.setLoopback(true).setEnvironment({ ...process.env, DISPLAY: screen.display });
  const service = builder.build();
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  return {
    version: `WebKitGTK ${(await driver.getCapabilities()).getBrowserVersion()}`,
    open: (url) => driver.get(url),
    evaluate: (script, ...args) => driver.executeScript(script, ...args),
    upload: (path) => driver.findElement(By.css("input[type=file]")).sendKeys(path),
    drag([first, ...rest]) {
      const actions = driver.actions().move(first).press();
      for (const point of rest) actions.move(point);
      return actions.release().perform();
    },
    async close() {
      await driver.quit();
      await service.kill();
      screen.close();
    },
  };
}
