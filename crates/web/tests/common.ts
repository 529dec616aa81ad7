// The page, the tools that it must agree with, and what a user does on it.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

const ROOT = new URL("../../../", import.meta.url);
export const PAGE = new URL("target/web/index.html", ROOT).href;
const BIN = process.env.DLX_TOOLS_BIN ?? fileURLToPath(new URL("target/debug", ROOT));

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

export { expect };

/** Every test also fails on an uncaught error, a breach of the page's policy, or a request. */
export const test = base.extend({
  page: async ({ page }, run) => {
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    page.context().on("request", (request) => {
      const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isOwn) troubles.push(request.url());
    });
    await run(page);
    expect(troubles).toEqual([]);
  },
});

export function fixture(name) {
  return readFileSync(new URL(`fixtures/${name}`, ROOT), "utf8");
}

/** Runs a command line, which has no quotes, on `input`. */
export function tool(command, input = "") {
  const [name, ...args] = command.split(" ");
  const run = spawnSync(`${BIN}/${name}`, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  if (run.error) throw run.error;
  return run;
}

/** The JSON values that a command prints. */
export function records(command, input = "") {
  const lines = tool(`${command} --json`, input).stdout.trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

export async function open(page, tab) {
  await page.goto(`${PAGE}#${tab}`);
  await expect(main(page)).toBeEnabled();
}

/** The main button of the tab that is open. */
export function main(page) {
  return page.locator(".actions .primary:visible");
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function heading(page, name) {
  return page.getByRole("heading", { name, exact: true });
}

export function cell(page, number) {
  return page.locator(`[data-cell="${number}"]:visible`);
}

/** As Ctrl+V does outside any field. */
export async function paste(page, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.body.dispatchEvent(event);
  }, text);
}

/** Pastes a puzzle, and waits until it has taken the place of the last. */
export async function load(page, text) {
  await paste(page, text);
  await page.getByRole("button", { name: "Dismiss" }).click();
}

export async function openFile(page, name, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open file").click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
}

/** The sudoku as a screen reader has it, on one line. */
export async function gridLine(page) {
  const labels = await page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((it) => it.ariaLabel));
  return labels
    .map((label) => /column \d+, (?:given )?(\w\w?)(?:,|$)/.exec(label)?.[1] ?? ".")
    .join("");
}

export async function expectGrid(page, line) {
  await expect.poll(() => gridLine(page)).toBe(line);
}

/** The cells of the table in the card that is on show. */
export function tableLines(page) {
  const cellsOf = (rows) => rows.map((row) => [...row.cells].map((it) => it.textContent));
  return page.locator(".card tbody tr:visible").evaluateAll(cellsOf);
}

export async function sharedLink(page, { withProgress = false } = {}) {
  await button(page, "Share").click();
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/#/);
  if (withProgress) {
    const bare = await field.inputValue();
    await page.getByLabel("Include my progress").check();
    await expect(field).not.toHaveValue(bare);
  }
  const link = await field.inputValue();
  await page.keyboard.press("Escape");
  return link;
}
