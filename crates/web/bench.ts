// Times the built page in Chromium: its start, its hints, and its counts beside the tools'.
//
//     npm run bench -- --sudokus FILE --matrix FILE --matrix FILE…
//
// The file of sudokus has one on each line. Paths are from the folder that npm is run in.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium, type Page } from "@playwright/test";
import config from "./playwright.config";

const PAGE = new URL("../../target/web/index.html", import.meta.url).href;
const DLX = fileURLToPath(new URL("../../target/release/dlx", import.meta.url));
const STARTS = 10;
const COUNT_ROUNDS = 3;

const { values } = parseArgs({
  options: { sudokus: { type: "string" }, matrix: { type: "string", multiple: true } },
});
const browser = await chromium.launch(config.use?.launchOptions);

function read(path: string): string {
  return readFileSync(resolve(process.env.INIT_CWD ?? ".", path), "utf8");
}

function report(name: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string =>
    `${sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(0)} ms`;
  console.log(`${name}, ${times.length} times: median ${at(0.5)}, 99% ${at(0.99)}, most ${at(1)}`);
}

/** Clicks any `button`, and gives the times of that and of the frame that then has `awaited`. */
function time(page: Page, awaited: string, button?: string): Promise<[number, number]> {
  return page.evaluate(
    async ({ awaited, button }): Promise<[number, number]> => {
      const start = performance.now();
      if (button) document.querySelector<HTMLElement>(button)?.click();
      while (!document.querySelector(awaited)) await new Promise(requestAnimationFrame);
      // A task that is queued during a frame runs once that has been painted.
      await new Promise((painted) => setTimeout(painted));
      return [start, performance.now()];
    },
    { awaited, button },
  );
}

/** A page with nothing cached or stored. */
async function open(tab: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(`${PAGE}#${tab}`, { waitUntil: "commit" });
  return page;
}

async function timeStarts(): Promise<void> {
  const times = [];
  for (let round = 0; round < STARTS; round++) {
    const page = await open("sudoku");
    const [, shown] = await time(page, ".cells");
    times.push(shown);
    await page.close();
  }
  report("From opening the file to the grid", times);
}

/** Solves each puzzle by hints alone, on a page of its own. */
async function timeHints(puzzles: string[]): Promise<void> {
  const firsts = [];
  const all = [];
  for (const puzzle of puzzles) {
    const page = await open("sudoku");
    await page.getByRole("button", { name: "Paste" }).click();
    await page.getByRole("textbox").fill(puzzle);
    await page.getByRole("button", { name: "Play it" }).click();
    await page.locator(".notice").waitFor();
    const times = [];
    while ((await page.getByRole("gridcell", { name: /blank|pencil/ }).count()) > 0) {
      const [start, end] = await time(page, ".card", ".actions .primary");
      times.push(end - start);
      for (const name of ["Show the pattern", "Show the result", "Apply it"]) {
        await page.getByRole("button", { name }).press("Enter");
      }
    }
    firsts.push(...times.slice(0, 1));
    all.push(...times);
    await page.close();
  }
  report("The first hint after opening the page", firsts);
  report("Any hint", all);
}

async function timeCount(path: string): Promise<void> {
  const input = read(path);
  const page = await open("cover");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "matrix", mimeType: "text/plain", buffer: Buffer.from(input) });
  await page.locator(".notice").waitFor();
  let inPage = Infinity;
  let inTool = Infinity;
  for (let round = 0; round < COUNT_ROUNDS; round++) {
    await page.reload();
    await page.getByText(/^It has \d/).waitFor();
    const [start, end] = await time(page, ".card", ".actions button:nth-child(2)");
    inPage = Math.min(inPage, end - start);

    const toolStart = performance.now();
    const count = spawnSync(DLX, ["--count", "--threads", "1"], { input }).stdout.toString().trim();
    inTool = Math.min(inTool, performance.now() - toolStart);
    const shown = await page.locator(".card h3").innerText();
    // A heading with no digits says that there is no cover.
    if ((shown.replace(/\D/g, "") || "0") !== count)
      throw new Error(`${path}: ${shown}, and not ${count}`);
  }
  const seconds = (ms: number): string => (ms / 1000).toFixed(2);
  const ratio = (inPage / inTool).toFixed(1);
  console.log(`${basename(path)}: page ${seconds(inPage)} s, dlx ${seconds(inTool)} s, ${ratio}×`);
  await page.close();
}

await timeStarts();
if (values.sudokus) await timeHints(read(values.sudokus).trim().split("\n"));
for (const path of values.matrix ?? []) await timeCount(path);
await browser.close();
