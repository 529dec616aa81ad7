// Each booklet is the very document that the tools write.

import { readFileSync } from "node:fs";
import { button, expect, fixture, load, open, test, tool } from "./common";

async function booklet(page) {
  await page.getByLabel("Title").fill("Friday");
  await button(page, "Make the booklet").click();
  return page.getByTitle("The booklet").getAttribute("srcdoc");
}

const printed = (command, input) =>
  tool(`${command} --format html --title Friday --solutions`, input).stdout;

for (const [tab, name, file] of [
  ["sudoku", "suds", "killer.sud"],
  ["logic", "grizzly", "zebra.gr"],
  ["packing", "polly", "calendar.pol"],
]) {
  test(`${file} is printed as ${name} draws it`, async ({ page }) => {
    await open(page, tab);
    await load(page, fixture(file));
    await button(page, "Print").click();
    expect(await booklet(page)).toBe(printed(`${name} draw`, fixture(file)));
  });
}

for (const [tab, name] of [
  ["sudoku", "suds"],
  ["logic", "grizzly"],
]) {
  test(`new puzzles are printed as ${name} sets them`, async ({ page }) => {
    await open(page, tab);
    await button(page, "Print").click();
    await page.getByLabel("New ones").check();
    await page.getByLabel("Seed").fill("3");
    expect(await booklet(page)).toBe(printed(`${name} generate -n 4 --level medium --seed 3`));
  });
}

test("a file's sudokus go to the printer, or to a file", async ({ page }) => {
  const text = fixture("three.txt");
  await open(page, "sudoku");
  await button(page, "Print").click();
  await page.getByLabel("Those of a file").check();
  const file = { name: "three.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByRole("dialog").locator("[type=file]").setInputFiles(file);
  expect(await booklet(page)).toBe(printed("suds draw", text));

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save as a file" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(printed("suds draw", text));

  await page.getByTitle("The booklet").evaluate((frame) => {
    frame.contentWindow.print = () => (frame.dataset.printed = "yes");
  });
  await page.getByRole("dialog").getByRole("button", { name: "Print" }).click();
  await expect(page.getByTitle("The booklet")).toHaveAttribute("data-printed", "yes");
});
