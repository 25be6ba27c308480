import { expect, test } from "./player.js";

test("the form, with its open sections, survives Rules, Back and a reload", async ({ player, page }) => {
  await player.visit();
  await player.press(/^Kalah/);
  await page.getByText("Names, clock, rounds, head start").click();
  await page.getByLabel("Your name").fill("Zoë");
  await expect(page).toHaveURL(/south=Zo/);
  await player.press("Rules");
  await expect(player.title).toContainText("The rules");
  await page.reload();
  await player.press("Back");
  await expect(page.getByLabel("Your name")).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveValue("Zoë");
});

test("Back returns to a search, and to the place in a long list", async ({ player, page }) => {
  await player.visit("games");
  await page.getByRole("searchbox").fill("africa");
  await expect(page).toHaveURL(/find=africa/);
  await player.press(/^Tegre/);
  await expect(player.title).toHaveText("Tegre");
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("africa");
  await expect(player.control(/^Tegre/)).toBeInViewport();
});

test("the arrow keys step through a game, but not while a comment is typed", async ({ player, page }) => {
  await player.open("game.ogn", '[Variant "kalah"] 1. C F 2. b *');
  await expect(page.locator("header")).toContainText("At the start");
  for (const key of ["End", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.locator("header")).toContainText("(2 of 3)");
  await page.getByLabel("Comment").pressSequentially("ac");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("b");
  await expect(player.status).toContainText("abc");
  await page.reload();
  await expect(page.locator("header")).toContainText("(2 of 3)");
});

test("a direction's words follow the phone as it is turned", async ({ player, page }) => {
  await player.start("ali-guli-mane");
  await player.press(/ pit A, /);
  await expect(player.control(/^Down/)).toBeVisible();
  await page.setViewportSize({ width: 664, height: 390 });
  await expect(player.control(/^Right/)).toBeVisible();
});

test("a review is the same after a reload, and its board, chart and buttons share one screen", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open("game.ogn", '[Variant "kalah"] 1. A a 2. F b 3. E f *');
  await player.press("Review");
  const chart = page.locator(".chart");
  const drawn = await chart.innerHTML();
  const button = await player.control("Next mistake").boundingBox();
  const { y, height } = await chart.boundingBox();
  expect(button.y).toBeGreaterThanOrEqual(y + height);
  for (const part of [chart, player.control("Next mistake"), page.locator(".live")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await page.reload();
  expect(await chart.innerHTML()).toBe(drawn);
});

test("the second half of a double tap leaves alone what the first half brought", async ({ player, page }) => {
  await player.visit("new/kalah");
  await player.press("Friend here", "Start");
  const before = await player.position();
  const pit = await player.control(/ pit A, /).boundingBox();
  await page.mouse.move(pit.x + pit.width / 2, pit.y + pit.height / 2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.reload();
  expect(await player.position()).toBe(before);
  await player.sow("A");
});

function doubleTap(button) {
  const { x: clientX, y: clientY } = button.getBoundingClientRect();
  for (let tap = 0; tap < 2; ++tap) {
    button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch", clientX, clientY }));
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  }
}

test("a double tap on a pit plays once, but puts in two seeds", async ({ player, page }) => {
  await player.start("kalah:pits=3,seeds=8");
  await player.control(/ pit C, /).evaluate(doubleTap);
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
  await expect.poll(() => player.position()).toContain("C has 1, the store has 2");
  await player.visit("position/kalah");
  await player.control(/ pit C, /).evaluate(doubleTap);
  await expect.poll(() => player.position()).toContain("C has 6");
});

test("tapping on and on is not one long double tap", async ({ player }) => {
  await player.start("kalah:pits=3,seeds=8");
  await player.control(/ pit C, /).evaluate(async (pit) => {
    for (let tap = 1; tap <= 12; ++tap) {
      pit.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
      pit.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: tap }));
      await new Promise((done) => setTimeout(done, 150));
    }
  });
  await expect.poll(() => player.position()).toContain("C has 0, the store has 3");
});

test("a double tap on Undo takes back one move", async ({ player, page }) => {
  await player.start("oware");
  await player.sow("A");
  const afterOne = await player.position();
  await player.sow("a");
  await player.control("Undo").evaluate(doubleTap);
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
  await expect.poll(() => player.position()).toBe(afterOne);
  await page.reload();
  expect(await player.position()).toBe(afterOne);
});

test("a slow double tap on an answer does not press the Undo that takes its place", async ({ player, page }) => {
  await player.start("o-an-quan");
  const before = await player.position();
  await player.press(/ pit C, /);
  await player.control(/^Down/).evaluate(async (answer) => {
    const { x, y: clientY } = answer.getBoundingClientRect();
    const tap = (target, timeStamp) => {
      const touch = new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch", clientX: x, clientY });
      target.dispatchEvent(Object.defineProperty(touch, "timeStamp", { value: timeStamp }));
      target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    };
    const undo = () => [...document.querySelectorAll("[aria-disabled=false]")].find((it) => it.textContent === "Undo");
    tap(answer, 1000);
    while (!undo()) await new Promise(requestAnimationFrame);
    tap(undo(), 1500);
  });
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
  expect(await player.position()).not.toBe(before);
});

test("Back from the account of a move returns to the game", async ({ player, page }) => {
  await player.visit();
  await player.start("kalah");
  await player.sow("A");
  await player.press("Why?");
  await player.control("Back to the game").waitFor();
  await page.evaluate(() => history.back());
  await player.sow("a");
});

test("a sheet keeps the keys to itself, and Back or Escape closes it and no more", async ({ player, page }) => {
  await player.visit();
  await player.start("kalah");
  await player.sow("A");
  for (const leave of [() => page.evaluate(() => history.back()), () => page.keyboard.press("Escape")]) {
    await player.press("Menu");
    await expect(page.locator("main :is(a, button):not(dialog *, [inert], [inert] *)")).toHaveCount(0);
    await leave();
    await expect(page.locator("dialog, [inert]:not(.cell)")).toHaveCount(0);
    await expect(player.control("Menu")).toBeFocused();
  }
  await player.press("Menu", "Resign", "Keep playing");
  await expect(page.locator("dialog, [inert]:not(.cell)")).toHaveCount(0);
  await player.sow("a");
});
