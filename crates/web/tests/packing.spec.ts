// Packing puzzles, held to polly.

import { button, cell, expect, fixture, heading, load, open, test, tool } from "./common";

/** A packing's picture in characters, which its drawing holds. */
const letters = (page) =>
  page
    .locator(".card desc")
    .textContent()
    .then((it) => it.trim());
const count = (flags, text = "") => Number(tool(`polly --count ${flags}`.trim(), text).stdout);

async function example(page, name) {
  await button(page, "Examples").click();
  await button(page, name).click();
}

async function expectCount(page, count) {
  await button(page, "Count them").click();
  await expect(heading(page, `${count.toLocaleString("en")} packings`)).toBeVisible();
}

test.beforeEach(({ page }) => open(page, "packing"));

test("the packings are polly's, in its order, past the first hundred", async ({ page }) => {
  await example(page, "The Soma cube");
  const packings = tool("polly --pieces soma --board 3x3x3").stdout.trim().split("\n\n");
  await button(page, "Find packings").click();
  await expect(heading(page, "Packing 1 of at least 100")).toBeVisible();
  expect(await letters(page)).toBe(packings[0]);
  for (const [last, total] of [
    [100, "at least 200"],
    [200, "240"],
  ]) {
    await page.getByRole("slider").fill(`${last}`);
    await button(page, "Next packing").click();
    await expect(heading(page, `Packing ${last + 1} of ${total}`)).toBeVisible();
    expect(await letters(page)).toBe(packings[last]);
  }
});

test("counts are polly's, with and without their images", async ({ page }) => {
  await expectCount(page, count("", fixture("scott.pol")));
  await page.getByLabel("Count turned and mirrored").check();
  await expectCount(page, count("--all", fixture("scott.pol")));
  await example(page, "A calendar puzzle");
  await expectCount(page, count("", fixture("calendar.pol")));
  await example(page, "Hexagons, written as text");
  await expectCount(page, count("", fixture("honeycomb.pol")));
});

test("a count of any size keeps all its digits", async ({ page }) => {
  const text = "pieces: dominoes any\nboard: 14x14";
  await load(page, text);
  await page.getByLabel("Count turned and mirrored").check();
  await expectCount(page, BigInt(tool("polly --count --all", text).stdout));
});

test("a board is drawn, by pointer and by key, and its pieces are picked", async ({ page }) => {
  await page.getByLabel("Rows").selectOption("3");
  await page.getByLabel("Columns").selectOption("6");
  await cell(page, 0).hover();
  await page.mouse.down();
  await cell(page, 1).hover();
  await page.mouse.up();
  await page.getByLabel("Draw cells that may stay empty").check();
  await cell(page, 0).focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");

  await button(page, "Pick none").click();
  await expect(page.getByText("Pick some pieces.")).toBeVisible();
  await button(page, "Piece P").click();
  await button(page, "Piece L").click();
  await page.getByLabel("Use each").selectOption("At most once");
  await page.getByLabel("Set", { exact: true }).selectOption("Dominoes");
  await button(page, "Piece I").click();
  await page.getByLabel("Use each").selectOption("Any number of times");
  await page.getByLabel("Pieces may be turned over").uncheck();

  const pieces = "pieces: pentominoes:LP x0-1\npieces: dominoes any\nflip: no\n";
  await expectCount(page, count("", `${pieces}board:\n..####\n?#####\n######`));
});

test("every set has pieces to pick", async ({ page }) => {
  const sizes = {
    Tetrominoes: 5,
    Trominoes: 2,
    Monominoes: 1,
    Hexominoes: 35,
    Soma: 7,
    Tetracubes: 8,
    Pentacubes: 29,
  };
  for (const [set, size] of Object.entries(sizes)) {
    await page.getByLabel("Set", { exact: true }).selectOption(set);
    await expect(page.getByRole("button", { name: /^Piece / })).toHaveCount(size);
  }
});

test("a puzzle with no packing has polly's reason", async ({ page }) => {
  await example(page, "A chessboard without two corners");
  await button(page, "Find packings").click();
  await expect(page.locator(".card")).toContainText("but the board has 32 X and 30 o.");
  const picture = tool("polly", fixture("mutilated.pol")).stderr.split("\n\n")[1];
  expect(await page.locator(".card pre").textContent()).toBe(picture.trimEnd());
});

test("a long count shows its progress, goes on in another tab, and stops", async ({ page }) => {
  await load(page, "pieces: hexominoes any\nboard: 18x18");
  await button(page, "Count them").click();
  await expect(page.getByText(/Counting… [\d,]+ solutions/)).toBeVisible();

  await page.getByRole("link", { name: "Sudoku" }).click();
  await button(page, "Hint").click();
  await expect(heading(page, "Hidden single")).toBeVisible();
  await page.getByRole("link", { name: "Packing" }).click();

  const ended = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  await button(page, "Stop").click();
  await expect(page.getByText(/^Stopped, with [\d,]+ solutions so far\.$/)).toBeVisible();
  await ended;
  await load(page, fixture("scott.pol"));
  await expectCount(page, 65);
});

test("a board that is made too small gets its holes back", async ({ page }) => {
  await page.getByLabel("Rows").selectOption("2");
  await page.getByLabel("Rows").selectOption("8");
  await expect(page.getByRole("gridcell", { name: "no cell" })).toHaveCount(4);
});
