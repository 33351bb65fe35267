import { expect, PHONE, test } from "../support/app.js";
import { randomGame, replay, SQUARES } from "../support/reversi.js";

const target = (app, ply) => (ply === "pass" ? app.button("Pass") : app.square(ply));
const INPUTS = {
  mouse: (app, ply) => target(app, ply).click(),
  touch: (app, ply) => target(app, ply).tap(),
  async keyboard(app, ply) {
    if (ply === "pass") return app.press("p");
    const index = SQUARES.indexOf(ply);
    const arrows = [...Array(index % 8).fill("ArrowRight"), ...Array(index >> 3).fill("ArrowDown")];
    await app.press("Control+Home", ...arrows, index % 2 ? "Enter" : "Space");
  },
};

for (const [seed, [input, act]] of Object.entries(INPUTS).entries()) {
  test.describe(input, () => {
    if (input === "touch") test.use(PHONE);

    for (const opponent of ["Computer", "Two players"]) {
      test(`play a whole game: ${opponent}`, async ({ app }) => {
        const againstComputer = opponent === "Computer";
        await app.prefer("pace=quick");
        await app.open();
        if (input === "keyboard") {
          await app.tabTo(app.radio("Computer"));
          if (!againstComputer) await app.press("ArrowRight");
          await app.tabToBoard();
        } else await app.radio(opponent)[input === "touch" ? "tap" : "click"]();

        const plies = randomGame(seed + 1, againstComputer);
        for (const [index, ply] of plies.entries()) {
          if (againstComputer && index % 2) continue;
          await expect(app.plies).toHaveCount(index);
          await act(app, ply);
        }

        await app.expectLog(plies.join(" "));
        const cells = replay(plies).slice(0, 64);
        const [black, white, empty] = [..."XO-"].map((cell) => cells.split(cell).length - 1);
        expect(await app.cells()).toBe(cells);
        await app.expectCounts(black, white, empty);
        await expect(app.status).toHaveAttribute("data-turn", "over");
        await expect(app.status).toHaveAttribute(
          "data-result",
          ["white", "draw", "black"][Math.sign(black - white) + 1],
        );
      });
    }
  });
}
