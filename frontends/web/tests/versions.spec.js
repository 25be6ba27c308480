// The page as it is published: working offline, starting a new version, and its notices.
import { cp, readFile, writeFile } from "node:fs/promises";
import { preview } from "vite";
import { host, inProject } from "./browser.js";
import { expect, Player, test } from "./player.js";

test.use({ serviceWorkers: "allow" });

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function publishAgain(folder) {
  const edit = async (name, from, to) =>
    writeFile(`${folder}/${name}`, (await readFile(`${folder}/${name}`, "utf8")).replace(from, to));
  await edit("index.html", "<body>", "<body data-version='new'>");
  await edit("sw.js", /(?<=url:\s*"index.html",\s*revision:\s*")/, "new");
}

test("it works offline after one visit, as does a copy in a folder below it", async ({ player, page, site }) => {
  const copy = new Player(page, `${site.address}copy/`);
  for (const each of [copy, player]) {
    await each.visit();
    await isKept(page);
  }
  site.close();
  await copy.visit();
  await player.start("oware", "Hard");
  await player.sow("F");
  await expect(player.status).toContainText("Hard");
});

test("a new version is looked for, waits while a game is on screen, and starts in that visit", async ({ page }, {
  outputDir,
}) => {
  await cp(inProject("build/site"), outputDir, { recursive: true });
  const site = await host(outputDir);
  const player = new Player(page, site.address);
  const isNew = page.locator("body[data-version=new]");
  await player.start("kalah");
  await isKept(page);
  await player.sow("C");
  await publishAgain(outputDir);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  await player.sow("A");
  await expect(isNew).toHaveCount(0);
  await player.press("Home");
  await expect(isNew).toHaveCount(1);
  await player.press(/^Continue/);
  await expect(player.control(/ pit A, 0 seeds/)).toBeVisible();
  site.close();
});

test("going Home fetches nothing, which could hold back a new version", async ({ player, page }) => {
  await player.start("kalah");
  await isKept(page);
  await player.sow("C");
  await page.evaluate(() => performance.clearResourceTimings());
  await player.press("Home", /^Continue/);
  await player.sow("A");
  expect(await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name))).toEqual([]);
});

test("serving it to this machine leaves nothing on the port", async ({ page }) => {
  const server = await preview({ root: inProject("frontends/web"), preview: { port: 0 }, logLevel: "silent" });
  await new Player(page, server.resolvedUrls.local[0]).start("kalah");
  const left = () =>
    page.evaluate(async () => [...(await navigator.serviceWorker.getRegistrations()), ...(await caches.keys())].length);
  await expect.poll(left).toBe(0);
  await page.reload();
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  await server.close();
});

test("Options leads to the notices of everything that the page is built with", async ({ player, page }) => {
  await player.visit("options");
  await player.press("Licences");
  for (const part of ["fmt", "toml++", "xxHash", "musl", "Emscripten", "preact", "idb", "workbox-core"]) {
    await page.getByText(part, { exact: true }).click();
    await expect(page.locator("details[open] pre").last()).toContainText(/copyright/i);
  }
  await player.press("Back to Options");
  await expect(player.title).toHaveText("Options");
});

test("the icon for home screens is the same picture as the page's own", async ({ player, page }) => {
  await player.visit();
  const difference = await page.evaluate(async () => {
    const pixelsOf = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const canvas = new OffscreenCanvas(64, 64).getContext("2d");
      canvas.drawImage(image, 0, 0, 64, 64);
      return canvas.getImageData(0, 0, 64, 64).data;
    };
    const [drawn, kept] = await Promise.all(["icon.svg", "icon.png"].map(pixelsOf));
    return drawn.reduce((sum, level, at) => sum + Math.abs(level - kept[at]), 0) / drawn.length;
  });
  expect(difference).toBeLessThan(3);
});
