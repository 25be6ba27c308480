import { desktop, jobOn, kinds, thinkInBrowser } from "./browser.js";
import { mancala, thinkNatively } from "./native.js";
import { expect, test } from "./player.js";

test("a newcomer plays within two taps, and Back and the address work", async ({ player, page }) => {
  await player.visit();
  await player.press(/^Kalah/, "Start");
  await player.sow("C");
  await expect(player.status).toContainText("again");
  await expect(page).toHaveURL(/#\/play$/);
  await page.goBack();
  await player.press(/^Continue Kalah/);
  await expect(player.control(/^Your pit C, 0 seeds/)).toBeVisible();
});

for (const game of ["kalah", "congkak", "bao"]) {
  test(`a whole game of ${game} gives a record that the desktop reads`, async ({ player, page }) => {
    await player.start(game, "Easy");
    await player.playToTheEnd();
    const record = await player.download("Menu", "Download the record");
    expect(mancala(["replay", "game.ogn"], { "game.ogn": record })).toMatch(/wins?|draw/i);
    await player.press("Play again");
    await expect(page.locator(".ending")).toBeHidden();
    await expect(page.locator(".live .playable").first()).toBeVisible();
  });
}

test("a seed gives the same moves as on the desktop", async ({ player, page }) => {
  const jobs = ["kalah", "oware", "congkak", "bao"].flatMap((game) =>
    ["easy", "medium", "level:3", "level:7", "hard:nodes=20000"].flatMap((spec) =>
      ["1", "2", "98765432109876"].map((seed) => jobOn(game, { kind: kinds.choose, player: spec, seed })),
    ),
  );
  await player.visit();
  const moves = (results) => results.map(({ move }) => move);
  expect(moves(await thinkInBrowser(page, jobs))).toEqual(moves(thinkNatively(jobs)));
});

test("hint, undo and resigning", async ({ player }) => {
  await player.start("oware", "Hard");
  const start = await player.position();
  await player.press("Hint");
  await expect(player.control(/, hint, can be played/)).toBeVisible();
  await player.sow("F");
  await expect(player.status).toContainText("Hard");
  await player.press("Undo");
  await expect.poll(() => player.position()).toBe(start);
  await player.press("Menu", "Resign", "Keep playing", "Menu", "Resign", "Resign");
  await expect(player.status).toContainText("Hard wins");
});

test("a wrong pit gets its reason", async ({ player }) => {
  await player.start("bao");
  await player.press(/ pit A5, /);
  await expect(player.status).toContainText("house");
});

test("the board stays still when a question comes", async ({ player, page }) => {
  await player.start("bao");
  const before = await page.locator(".live").boundingBox();
  const next = page.locator(".answers button, .live .playable").first();
  while (!/captures.*ends in/.test(await next.textContent())) {
    const said = await player.status.textContent();
    await next.click();
    await expect(player.status).not.toHaveText(said);
  }
  expect(await page.locator(".live").boundingBox()).toEqual(before);
});

test("a clock runs out", async ({ player, page }) => {
  await page.clock.install();
  await player.visit("new/kalah");
  await page.getByText("Names, rounds and clock").click();
  await page.getByLabel("Clock").fill("0.2");
  await player.press("Friend", "Start");
  await expect(async () => {
    await page.clock.runFor(2000);
    await expect(player.status).toContainText(/wins/, { timeout: 30 });
  }).toPass({ intervals: [0] });
  await expect(player.status).toContainText("time");
});

test("every pit of every game is a target of 44 px, with no scrolling", async ({ player, page }) => {
  await player.visit("games");
  const routes = await page.locator("a.card").evaluateAll((cards) => cards.map((card) => card.hash.slice(2)));
  expect(routes.length).toBeGreaterThan(50);
  for (const route of routes) {
    await player.visit(route);
    await player.press("Start");
    await player.pits.first().waitFor();
    const sides = await player.pits.evaluateAll((pits) => pits.flatMap((pit) => [pit.offsetWidth, pit.offsetHeight]));
    expect(Math.min(...sides), route).toBeGreaterThanOrEqual(44);
    const { scrollWidth, scrollHeight } = await page
      .locator("html")
      .evaluate(({ scrollWidth, scrollHeight }) => ({ scrollWidth, scrollHeight }));
    expect([scrollWidth, scrollHeight], route).toEqual([390, 844]);
  }
});

test.describe("on a desktop", () => {
  test.use(desktop);

  test("the mouse shows a route, and the keyboard plays", async ({ player, page }) => {
    await player.start("kalah");
    await player.control(/ pit C, /).hover();
    await expect(page.locator(".store .tag")).toHaveText("again");
    await player.control(/ pit A, /).focus();
    for (const key of ["ArrowRight", "ArrowUp", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await expect(player.control(/ pit C, 0 seeds/)).toBeFocused();
    await expect(player.status).toContainText("again");
  });
});
