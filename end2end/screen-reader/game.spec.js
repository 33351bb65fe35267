import { chromium, expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startOrca } from "./orca.js";

test("play a short game against the computer with Orca", async ({ baseURL }) => {
  test.setTimeout(240_000);
  const orca = await startOrca(mkdtempSync(join(tmpdir(), "orca-")));
  let browser;
  try {
    await orca.hears("Screen reader on");
    browser = await chromium.launch({
      executablePath: process.env.CHROMIUM,
      headless: false,
      args: ["--force-renderer-accessibility"],
      env: { ...process.env, ACCESSIBILITY_ENABLED: "1" },
    });
    const page = await browser.newPage();
    execFileSync("xdotool", ["search", "--sync", "--onlyvisible", "--name", "about:blank", "windowfocus", "--sync"]);
    await orca.hears("Chromium");
    orca.press("ctrl+l");
    execFileSync("xdotool", ["type", `${baseURL}\n`]);
    await page.locator("#status[data-turn]").waitFor();
    await orca.hears("Finished loading");
    orca.press("ctrl+Home");
    await orca.hears("Skip to the board");
    orca.press("Return");
    await orca.hears("d3, legal, flips 1");

    const once = [];
    const hearsOnce = (text) => once.push(text) && orca.hears(text);
    const choose = async (square) => {
      orca.press(...square);
      await orca.hears(`${square}, `);
      orca.press("Return");
    };
    await choose("a1");
    await orca.hears("a1 is not legal");
    orca.press("Return");
    await orca.hears("a1 is not legal");
    orca.press("x");
    await orca.hears("Arrows step, Escape closes");
    orca.press("Right");
    await hearsOnce("Up: the board ends here");
    orca.press("Escape");
    await hearsOnce("Explanation closed");
    for (const square of ["e6", "d3", "f5", "e3", "f3"]) {
      await choose(square);
      await hearsOnce(`Black ${square}, flipping`);
      await orca.hears(square === "f3" ? "You must pass" : "Your move");
    }
    orca.press("p");
    await hearsOnce("Black passes");
    await hearsOnce("White passes. Game over. White wins. Black 0, White 14, 50 empty.");
    for (const text of once) expect(orca.transcript().filter((line) => line.includes(text))).toHaveLength(1);
  } finally {
    console.log(orca.transcript().join("\n"));
    await browser?.close();
    orca.stop();
  }
});
