// The page as a whole: its size, where it opens, and whom it works for.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { button, expect, heading, main, open, PAGE, PHONE, test } from "./common";

const HTML = readFileSync(new URL(PAGE));

/** For each tab, buttons that lead through its states. */
const TOURS = {
  sudoku: [
    "Hint",
    "Show the pattern",
    "Show the result",
    "Check",
    "All steps",
    "New",
    "Paste",
    "Print",
    "Share",
    "Type in",
  ],
  logic: ["Hint", "All steps", "Solution", "New", "Edit"],
  packing: ["Find packings", "Count them", "Examples", "Edit as text"],
  cover: ["List covers", "Cheapest"],
};

async function expectUsable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize().width);
}

test("it is under 2 MB gzipped", () => {
  expect(gzipSync(HTML).length).toBeLessThan(2_000_000);
});

test("it ends with the notices of its npm packages and its crates", () => {
  const notices = HTML.toString().split("</html>").at(-1);
  for (const name of ["preact", "@codemirror/view", "nom", "serde"]) {
    expect(notices).toMatch(new RegExp(`^====.* ${name}\\b`, "m"));
  }
  expect(notices.indexOf("-->")).toBe(notices.trimEnd().length - "-->".length);
});

test("it works from a static host, which is asked only for the page", async ({ page }) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "content-type": "text/html" }).end(HTML);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/puzzles/`);
    await button(page, "Hint").click();
    await expect(heading(page, "Hidden single")).toBeVisible();
    expect(asked).toEqual(["/puzzles/"]);
  } finally {
    server.close();
  }
});

test("a browser that cannot run the solver is told so", async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.compile = () => Promise.reject(new Error())));
  await page.goto(PAGE);
  await expect(page.getByText("this browser cannot run the solver")).toBeVisible();
});

test("a dialog gives the focus back to the button that opened it", async ({ page }) => {
  await open(page, "sudoku");
  await button(page, "New").press("Enter");
  await expect(page.getByLabel("Kind", { exact: true })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "New")).toBeFocused();
});

for (const [device, options] of [
  ["a light laptop", { colorScheme: "light" }],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
]) {
  test.describe(`on ${device}`, () => {
    test.use(options);
    for (const [tab, buttons] of Object.entries(TOURS)) {
      test(`${tab} shows its main action, fits, and passes axe in each state`, async ({ page }) => {
        await open(page, tab);
        await expect(main(page)).toBeInViewport({ ratio: 1 });
        await expectUsable(page);
        for (const name of buttons) {
          await button(page, name).click();
          await expect(
            page.locator(".card, dialog, .editor").filter({ visible: true }).first(),
          ).toBeVisible();
          await expectUsable(page);
          if (await page.getByRole("dialog").isVisible()) await page.keyboard.press("Escape");
        }
      });
    }
  });
}

test("the focus goes to the main button when its own control goes", async ({ page }) => {
  await open(page, "sudoku");
  await button(page, "All steps").press("Enter");
  await expect(button(page, "Next step")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(main(page)).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("gridcell", { name: "Row 2, column 3" })).toBeFocused();

  await open(page, "logic");
  await button(page, "Edit").press("Enter");
  await expect(page.getByRole("textbox")).toBeFocused();
  await button(page, "Play it").press("Enter");
  await expect(button(page, "Hint")).toBeFocused();
});

test("going back closes a dialog", async ({ page }) => {
  await open(page, "sudoku");
  await page.getByRole("link", { name: "Packing" }).click();
  await button(page, "Examples").click();
  await page.goBack();
  await button(page, "Hint").click();
  await expect(heading(page, "Hidden single")).toBeVisible();
});
