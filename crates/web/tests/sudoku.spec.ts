// Playing a sudoku, and getting one onto the page.

import {
  button,
  cell,
  expect,
  expectGrid,
  fixture,
  gridLine,
  heading,
  load,
  main,
  open,
  openFile,
  paste,
  PHONE,
  records,
  test,
  tool,
} from "./common";

const EXAMPLE = "59..8........4......1...96..4.6.....9.71.42.6.....3.7..73...1......7........1..58";
const OTHER = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

test.beforeEach(({ page }) => open(page, "sudoku"));

test("the keyboard alone enters, pencils, erases, undoes and redoes", async ({ page }) => {
  const third = cell(page, 2);
  await button(page, "Share").focus();
  await page.keyboard.press("Tab");
  await expect(third).toBeFocused();
  await page.keyboard.press("Shift+Digit2");
  await page.keyboard.press("Space");
  await page.keyboard.press("6");
  await page.keyboard.press("Space");
  await expect(third).toHaveAccessibleName("Row 1, column 3, pencil marks 2 6");

  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("6");
  await expect(cell(page, 11)).toHaveAccessibleName("Row 2, column 3, 6");
  await expect(third).toHaveAccessibleName("Row 1, column 3, pencil marks 2");
  await page.keyboard.press("Control+z");
  await expect(third).toHaveAccessibleName("Row 1, column 3, pencil marks 2 6");
  await page.keyboard.press("Control+y");
  await expect(cell(page, 11)).toHaveAccessibleName("Row 2, column 3, 6");
  await page.keyboard.press("Backspace");
  await expectGrid(page, EXAMPLE);
});

test("a given cannot be changed, and a repeat is named at once", async ({ page }) => {
  await cell(page, 0).click();
  await page.keyboard.press("1");
  await page.keyboard.press("Delete");
  await cell(page, 2).click();
  await page.keyboard.press("5");
  await expect(cell(page, 0)).toHaveAccessibleName("Row 1, column 1, given 5, repeated");
});

test("a drag selects several cells, which are pencilled together", async ({ page }) => {
  await cell(page, 9).hover();
  await page.mouse.down();
  await cell(page, 10).hover();
  await page.mouse.up();
  await page.keyboard.press("Shift+Digit3");
  await expect(page.getByRole("gridcell", { name: "pencil marks 3" })).toHaveCount(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the keypad enters and pencils", async ({ page }) => {
    await cell(page, 2).tap();
    await button(page, "4").tap();
    await cell(page, 3).tap();
    await button(page, "Pencil").tap();
    await button(page, "7").tap();
    await expect(cell(page, 2)).toHaveAccessibleName("Row 1, column 3, 4");
    await expect(cell(page, 3)).toHaveAccessibleName("Row 1, column 4, pencil marks 7");
  });
});

test("a puzzle is typed in along its rows", async ({ page }) => {
  await button(page, "Type in").click();
  await page.keyboard.type("59");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(OTHER.slice(1).replaceAll(".", " "));
  await expect(page.getByText("It has just one solution.")).toBeVisible();
  await button(page, "Start playing").click();
  await expectGrid(page, OTHER);
  await expect(cell(page, 0)).toHaveAccessibleName("Row 1, column 1, given 5");
});

test("each size can be typed in", async ({ page }) => {
  await button(page, "Type in").click();
  for (const size of [4, 6, 8, 10, 12, 16]) {
    await page.getByLabel("Size").selectOption(`${size} × ${size}`);
    await expect(page.getByRole("gridcell")).toHaveCount(size * size);
  }
});

test("two keys make one number, where the symbols are numbers", async ({ page }) => {
  const row = (first) => [first, ...Array(11).fill(0)].join(" ");
  await load(page, [row(12), ...Array(11).fill(row(0))].join("\n"));
  await expect(page.getByRole("gridcell")).toHaveCount(144);
  await cell(page, 13).click();
  await page.keyboard.type("10");
  await expect(cell(page, 13)).toHaveAccessibleName("Row 2, column 2, 10");
  await button(page, "Undo").click();
  await expect(cell(page, 13)).toHaveAccessibleName("Row 2, column 2, blank");
});

const TEXTS = {
  "a framed grid": fixture("platinum.sud"),
  "a killer": fixture("killer.sud"),
  "lines and an outside clue": fixture("lines.sud"),
  "a link to SudokuPad": tool("suds --format link", fixture("killer.sud")).stdout,
  "a spreadsheet": OTHER.match(/.{9}/g)
    .map((row) => [...row].join(";").replaceAll(".", ""))
    .join("\r\n"),
  "a 16×16 grid": tool("suds generate --size 16 --level easy --seed 1").stdout,
};
for (const [name, text] of Object.entries(TEXTS)) {
  test(`${name} is solved as suds solves it`, async ({ page }) => {
    await load(page, text);
    await button(page, "Solve it").click();
    await expectGrid(page, records("suds", text)[0].solution);
    await expect(heading(page, "Solved")).toBeVisible();
  });
}

test("a variant's rules are drawn and told", async ({ page }) => {
  await load(page, fixture("lines.sud"));
  const thermo = page.getByRole("listitem").filter({ hasText: "Digits rise along a thermometer" });
  await expect(thermo.locator("svg")).toBeVisible();
});

test("a dark page keeps a black dot darker than a white one", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await load(page, "size: 4\nratio: r1c1 r1c2\ndifference: r2c1 r2c2");
  await expect(page.locator(".board .drawing")).toHaveCSS("filter", /invert/);
  await expect(page.locator(".black-dot path")).toHaveCSS("fill", "rgb(255, 255, 255)");
  await expect(page.locator(".white-dot path")).toHaveCSS("fill", "rgb(0, 0, 0)");
});

test("a file in UTF-16 with several puzzles asks which one", async ({ page }) => {
  await openFile(page, "two.txt", Buffer.from(`\ufeff${EXAMPLE}\r\n${OTHER}\r\n`, "utf16le"));
  await page.getByLabel("There are 2 puzzles here").fill("2");
  await button(page, "Play it").click();
  await expectGrid(page, OTHER);
});

test("a file that is not text, or is too large, is refused", async ({ page }) => {
  await openFile(page, "a.png", Buffer.from([0x89, 0x50, 0x1a, 0, 1, 2]));
  await expect(page.getByText(/Cannot open a.png.*not plain text/)).toBeVisible();
  await openFile(page, "big.txt", Buffer.alloc(20 << 20, "1"));
  await expect(page.getByText(/Cannot open big.txt.*limit of 16 MiB/)).toBeVisible();
  await expectGrid(page, EXAMPLE);
});

test("an error in a pasted grid is shown on its line, and can be mended there", async ({
  page,
}) => {
  const rows = OTHER.match(/.{9}/g);
  await paste(page, rows.with(2, "98....6.").join("\n"));
  await expect(page.locator(".underlined.error")).toHaveText("98....6.");
  await expect(page.locator(".remark.error")).toContainText("This row has 8 cells");
  await page.getByRole("textbox", { name: "The puzzle" }).fill(rows.join("\n"));
  await button(page, "Play it").click();
  await expectGrid(page, OTHER);
});

test("a saved game keeps its entries apart from its givens", async ({ page }) => {
  const rows = (line) => line.match(/.{9}/g).join("\n");
  await load(page, `[Puzzle]\n${rows(OTHER)}\n[State]\n${rows("531" + OTHER.slice(3))}\n`);
  await expect(cell(page, 2)).toHaveAccessibleName("Row 1, column 3, 1");
  await button(page, "Check").click();
  await expect(page.getByText("You have 1 wrong digit: r1c3.")).toBeVisible();
});

test("pencil marks that a puzzle needs are part of it", async ({ page }) => {
  const [{ solution }] = records("suds", OTHER);
  const marks = (digit, cell) =>
    [..."123456789"].map((it) => (it === digit || (cell < 9 && it === "9") ? it : ".")).join("");
  await load(page, [...solution].map(marks).join(""));
  await button(page, "Start again").click();
  await button(page, "Solve it").click();
  await expectGrid(page, solution);
});

for (const [kind, flags] of [
  ["Classic", ""],
  ["Killer", " --rules killer"],
  ["Diagonals", " --variant x"],
]) {
  test(`a new ${kind} puzzle is the one that suds makes from its seed`, async ({ page }) => {
    await button(page, "New").click();
    await page.getByLabel("Kind", { exact: true }).selectOption(kind);
    await page.getByLabel("Seed").fill("7");
    await button(page, "Make it").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(heading(page, "Sudoku medium")).toBeVisible();
    await button(page, "Solve it").click();
    await expectGrid(page, records(`suds generate --seed 7 --level medium${flags}`)[0].solution);
  });
}

test("the last puzzle comes back, with its progress", async ({ page }) => {
  await page.keyboard.press("4");
  await expect(cell(page, 2)).toHaveAccessibleName(/, 4$/);
  const played = await gridLine(page);
  await load(page, OTHER);
  await button(page, "Undo").click();
  await expectGrid(page, played);
});

test("a puzzle with no solution shows the givens that suds check names", async ({ page }) => {
  const text = "531" + OTHER.slice(3);
  await load(page, text);
  await button(page, "Show where").click();
  const { conflict } = records("suds check", text)[0];
  const marked = page.getByRole("gridcell", { name: "marked" });
  await expect(marked).toHaveCount(conflict.length);
  for (const [row, column] of conflict) {
    await expect(cell(page, (row - 1) * 9 + column - 1)).toHaveAccessibleName(/marked/);
  }
});

test("a mistyped rule is named, and can be mended", async ({ page }) => {
  const text = fixture("mistyped-cage.sud");
  await load(page, text);
  await button(page, "Show where").click();
  await expect(page.getByText("The sums that fill box 1 total 9, not 10.")).toBeVisible();
  await button(page, "Edit the puzzle").click();
  const editor = page.getByRole("textbox", { name: "The puzzle" });
  await editor.fill((await editor.innerText()).replace("cage: 6", "cage: 7"));
  await button(page, "Play it").click();
  await expect(heading(page, "This puzzle has several solutions")).toBeVisible();
  await expect(main(page)).toHaveText("Hint");
});

test("the paste dialog takes keys at once", async ({ page }) => {
  await button(page, "Paste").click();
  await expect(page.getByRole("textbox")).toBeFocused();
});

test("editing the text keeps the player's notes, and Escape keeps the draft", async ({ page }) => {
  await page.keyboard.press("4");
  await button(page, "Edit as text").click();
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.type("even: r1c3\n");
  await page.keyboard.press("Escape");
  await button(page, "Edit as text").click();
  await button(page, "Play it").click();
  await expect(page.getByText("A grey square holds an even digit.")).toBeVisible();
  await expect(cell(page, 2)).toHaveAccessibleName("Row 1, column 3, 4");
});
