import assert from "node:assert/strict";
import { test } from "node:test";
import AxeBuilder from "@axe-core/playwright";
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
} from "culori";
import { openView, until } from "../support/page.js";
import { button, mainPaths, outputShows } from "../support/views.js";

async function assertNoViolations(page) {
  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 390],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 844 });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${colorScheme}: ${id}: ${node.html}: ${node.failureSummary}`),
    );
    assert.deepEqual(found, []);
    await until(() => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
}

/** Reaches a control with the Tab key alone, and presses Enter. */
async function pressByKeyboard(control) {
  const { keyboard } = control.page();
  await until(() => control.isEnabled());
  for (let presses = 0; presses < 200; presses++) {
    await keyboard.press("Tab");
    if (await control.evaluate((element) => element.matches(":focus-visible"))) {
      return keyboard.press("Enter");
    }
  }
  assert.fail(`Tab never reached ${control}`);
}

const openDisclosures = (page) =>
  page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });

for (const [address, follow] of Object.entries(mainPaths)) {
  test(`${address} works by keyboard, stays still, fits a phone and passes axe`, async (t) => {
    const page = await openView(t, address, { reducedMotion: "reduce" });
    await page.waitForLoadState("networkidle");
    await assertNoViolations(page);

    await page.setViewportSize({ width: 1280, height: 844 });
    await page.evaluate(() => {
      window.movements = [];
      for (const type of ["animationend", "animationiteration", "transitionend"]) {
        addEventListener(type, (event) => {
          if (event.elapsedTime > 0) movements.push(event.animationName ?? event.propertyName);
        });
      }
    });
    await follow(page, pressByKeyboard);
    // A view that is still changing can be caught between two colours, and slows axe down.
    await page.evaluate(() => {
      const buttons = [...document.querySelectorAll("button")];
      buttons.find(({ textContent }) => /^(Pause|Stop)$/.test(textContent.trim()))?.click();
    });
    await openDisclosures(page);
    await assertNoViolations(page);
    assert.deepEqual(await page.evaluate(() => window.movements), []);
  });
}

for (const problem of ["iris", "neuron", "sine", "spiral"]) {
  test(`the ${problem} problem passes axe`, async (t) => {
    const page = await openView(t, `#/learn?problem=${problem}&seed=1`, {
      reducedMotion: "reduce",
    });
    await until(() => button(page, "Train").isEnabled());
    await openDisclosures(page);
    await assertNoViolations(page);
  });
}

test("the keyboard clears the pad and moves between views", async (t) => {
  const page = await openView(t, "#/draw");
  await mainPaths["#/draw"](page);
  await pressByKeyboard(button(page, "Clear"));
  await outputShows(page, "Reading", /^$/);
  await pressByKeyboard(page.getByRole("navigation").getByRole("link").nth(1));
  await button(page, "Train").waitFor();
});

test("the two colours that carry meaning stay apart for colour-blind visitors", async (t) => {
  const page = await openView(t, "");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const [blue, orange] = await page.evaluate(() => {
      const style = getComputedStyle(document.documentElement);
      return ["--blue", "--orange"].map((name) => style.getPropertyValue(name).trim());
    });
    for (const deficiency of [filterDeficiencyProt, filterDeficiencyDeuter, filterDeficiencyTrit]) {
      const see = deficiency(1);
      // A difference of 2 is just noticeable; 20 is another colour altogether.
      assert.ok(differenceCiede2000()(see(blue), see(orange)) > 20, deficiency.name);
    }
  }
});
