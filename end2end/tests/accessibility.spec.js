import AxeBuilder from "@axe-core/playwright";
import { PNG } from "pngjs";
import { expect, PHONE, test } from "../support/app.js";
import { STATES } from "../support/states.js";

async function reach(app, state) {
  const [link, then] = STATES[state];
  await app.open(link);
  await then?.(app);
}

for (const state of Object.keys(STATES)) {
  test(`meet no axe violation, light or dark: ${state}`, async ({ app, page }) => {
    await reach(app, state);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } } })
        .analyze();
      expect(violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`)).toEqual([]);
    }
  });
}

for (const state of ["opening", "forced pass", "game over", "preferences"]) {
  test(`browse the page's structure: ${state}`, async ({ app, page }) => {
    await reach(app, state);
    const part = state === "preferences" ? app.dialog : page.getByRole("main");
    await expect(part).toMatchAriaSnapshot({ name: `${state.replace(" ", "-")}.aria.yml` });
  });
}

test.describe("at 400% zoom, on a touch screen", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 256 } });

  for (const state of Object.keys(STATES)) {
    test(`scroll one way only, among 44 px controls: ${state}`, async ({ app, page }) => {
      await reach(app, state);
      const tooWide = await page.$$eval(
        "html, dialog[open]",
        (boxes) => boxes.filter((box) => box.scrollWidth > Math.min(320, box.clientWidth)).length,
      );
      expect(tooWide).toBe(0);
      const small = await page.$$eval("button:not([data-square]), a, .choice, .field, summary", (controls) =>
        controls
          .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
          .map((control) => control.outerHTML),
      );
      expect(small).toEqual([]);
    });
  }

  test("keep the focused square in sight", async ({ app }) => {
    await app.open();
    await app.tabToBoard();
    for (const [key, name] of Object.entries({ "Control+End": "h8", "Control+Home": "a1" })) {
      await app.press(key);
      await expect(app.square(name)).toBeInViewport({ ratio: 0.99 });
      await app.square(name).click({ trial: true });
    }
  });
});

async function luminance(square) {
  const { data, width, height } = PNG.sync.read(await square.screenshot());
  const offset = (Math.floor(height * 0.72) * width + Math.floor(width / 2)) * 4;
  const [red, green, blue] = [...data.subarray(offset, offset + 3)].map(
    (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const DISPLAYS = {
  "the dark theme": (page) => page.emulateMedia({ colorScheme: "dark" }),
  "light forced colours": (page) => page.emulateMedia({ forcedColors: "active" }),
  "dark forced colours": (page) => page.emulateMedia({ forcedColors: "active", colorScheme: "dark" }),
  // A browser darkens a light page by itself only while the system is dark.
  "automatic dark mode": async (page) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.evaluate(() => (document.documentElement.dataset.theme = "light"));
    await (await page.context().newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  },
};

for (const [display, apply] of Object.entries(DISPLAYS)) {
  test(`tell the discs apart under ${display}`, async ({ app, page }) => {
    await app.open();
    await apply(page);
    const [black, felt, white] = [
      await luminance(app.square("d5")),
      await luminance(app.square("a1")),
      await luminance(app.square("d4")),
    ];
    expect((felt + 0.05) / (black + 0.05)).toBeGreaterThan(3);
    expect((white + 0.05) / (felt + 0.05)).toBeGreaterThan(3);
  });
}

test("put letters on the discs", async ({ app }) => {
  await app.prefer("letters=on");
  await app.open();
  const letter = (name) => app.square(name).evaluate((square) => getComputedStyle(square, "::before").content);
  expect([await letter("d5"), await letter("d4")]).toEqual(['"B"', '"W"']);
});
