// Hints, checks and proofs, held to those of suds.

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
  records,
  test,
} from "./common";

const SKYSCRAPER = fixture("skyscraper.sud");

/** A step's words with no regard to where its lines end. */
const run = (text) => text.replace(/\s/g, "");
const words = (page) => page.locator(".card .words");
const drawing = (page) => page.locator(".board .drawing");

test.beforeEach(({ page }) => open(page, "sudoku"));

test("a hint is the technique, then the pattern, then the result", async ({ page }) => {
  const [step] = records("suds hint --step", SKYSCRAPER)[0].steps;
  await load(page, SKYSCRAPER);
  await button(page, "Hint").click();
  await expect(heading(page, "Skyscraper")).toBeVisible();
  await expect(page.locator(".card")).not.toContainText(/r\dc\d/);
  await expect(drawing(page)).not.toContainText("if not this");

  await button(page, "Show the pattern").click();
  await expect(drawing(page)).toContainText("if not this, then that");
  await expect(drawing(page)).not.toContainText("ruled out");

  await button(page, "Show the result").click();
  await expect(drawing(page)).toContainText("ruled out");
  expect(run(await words(page).textContent())).toBe(run(step.text));

  await button(page, "Apply it").click();
  for (const [row, column, digit] of step.eliminate) {
    const lacksDigit = new RegExp(`pencil marks [^${digit}]*$`);
    await expect(cell(page, (row - 1) * 9 + column - 1)).toHaveAccessibleName(lacksDigit);
  }
});

for (const name of ["skyscraper.sud", "lines.sud"]) {
  test(`hints alone, by the Enter key, solve ${name}`, async ({ page }) => {
    const [{ solution }] = records("suds", fixture(name));
    await load(page, fixture(name));
    await main(page).focus();
    while ((await gridLine(page)).includes(".")) {
      for (const next of ["Show the pattern", "Show the result", "Apply it", "Hint"]) {
        await page.keyboard.press("Enter");
        await expect(main(page)).toHaveText(next);
      }
    }
    await expectGrid(page, solution);
    await main(page).click();
    await expect(page.getByText("The grid is full, and correct.")).toBeVisible();
  });
}

test("a wrong entry is told of before it is shown", async ({ page }) => {
  const puzzle = await gridLine(page);
  const [{ text }] = records(`suds hint --answer 592${puzzle.slice(3)}`, puzzle);
  await page.keyboard.press("2");
  await button(page, "Hint").click();
  await expect(page.getByText("One of your digits is wrong.")).toBeVisible();
  await button(page, "Show the mistake").click();
  await expect(words(page)).toHaveText(text);
  await button(page, "Take it out").click();
  await expectGrid(page, puzzle);
});

test("pencil marks are held to be whole only once every cell has some", async ({ page }) => {
  // The digit that belongs in r1c3 is 4.
  await page.keyboard.press("Shift+Digit2");
  await button(page, "Hint").click();
  await expect(heading(page, "Hidden single")).toBeVisible();

  await button(page, "Fill marks").click();
  await expect(cell(page, 2)).toHaveAccessibleName(/pencil marks 2 4 6$/);
  await page.keyboard.press("Shift+Digit4");
  await button(page, "Hint").click();
  await button(page, "Show the mistake").click();
  await expect(words(page)).toContainText("The pencil marks in r1c3 are wrong");
  await button(page, "Refill that cell").click();
  await expect(cell(page, 2)).toHaveAccessibleName(/pencil marks 2 4 6$/);
});

test("a check marks just the entries that differ from the solution", async ({ page }) => {
  const [{ solution }] = records("suds", await gridLine(page));
  for (const [number, isRight] of [
    [2, true],
    [3, false],
    [9, false],
  ]) {
    await cell(page, number).click();
    await page.keyboard.press(isRight ? solution[number] : `${(solution[number] % 9) + 1}`);
  }
  await button(page, "Check").click();
  await expect(page.getByText("You have 2 wrong digits: r1c4, r2c1.")).toBeVisible();
  await expect(page.getByRole("gridcell", { name: "wrong" })).toHaveCount(2);
});

test("with several solutions, a check passes entries that any one of them has", async ({
  page,
}) => {
  await load(page, "1...\n....\n....\n....");
  for (const [number, digit] of [
    [1, "4"],
    [2, "4"],
    [5, "3"],
  ]) {
    await cell(page, number).click();
    await page.keyboard.press(digit);
  }
  await button(page, "Check").click();
  await expect(page.getByText("You have 1 wrong digit: r1c3.")).toBeVisible();
});

for (const name of ["skyscraper.sud", "killer.sud"]) {
  test(`the proof of ${name} has the steps of suds -v, forward and back`, async ({ page }) => {
    const { steps } = records("suds -v", fixture(name))[0];
    await load(page, fixture(name));
    await button(page, "All steps").click();
    await expect(button(page, "Next step")).toBeFocused();
    for (const [index, { text }] of steps.entries()) {
      await expect(page.getByText(`Step ${index + 1} of ${steps.length + 1}`)).toBeVisible();
      expect(run(await words(page).textContent())).toBe(run(text));
      await page.keyboard.press("ArrowRight");
    }
    await expect(words(page)).toHaveText("This is the only solution.");
    await button(page, "Previous step").click();
    await expect(words(page)).toHaveText(steps.at(-1).text);
  });
}
