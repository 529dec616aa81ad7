// Logic grids, held to grizzly.

import {
  button,
  cell,
  expect,
  fixture,
  heading,
  load,
  main,
  open,
  paste,
  records,
  tableLines,
  test,
  tool,
} from "./common";

const ALLOTMENTS = fixture("allotments.txt");

const square = (page, pair) => page.getByRole("gridcell", { name: new RegExp(`^${pair}:`) });
const editor = (page) => page.getByRole("textbox", { name: "The puzzle" });
const words = (page) => page.locator(".card .words");

/** The numbers of the clues in the list that have this badge. */
async function cluesThat(page, badge) {
  const clues = page.getByRole("listitem").filter({ has: page.getByText(badge, { exact: true }) });
  return (await clues.locator("b").allTextContents()).map((number) => parseInt(number));
}

test.beforeEach(({ page }) => open(page, "logic"));

test("a square is crossed, ticked and cleared, by pointer and by key", async ({ page }) => {
  const first = square(page, "9:30am and Mrs. Okafor");
  await first.click();
  await expect(first).toHaveAccessibleName(/: cross$/);
  await first.click();
  await expect(first).toHaveAccessibleName(/: tick$/);
  await expect(page.getByRole("gridcell", { name: "ruled out" })).toHaveCount(6);
  await page.keyboard.press("Delete");
  await expect(page.getByRole("gridcell", { name: "ruled out" })).toHaveCount(0);

  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("o");
  await expect(square(page, "10:00am and Tomas")).toHaveAccessibleName(/: tick$/);
  await page.keyboard.press("Control+z");
  await expect(square(page, "10:00am and Tomas")).toHaveAccessibleName(/: blank$/);
});

test("a hint lights its clue and its squares", async ({ page }) => {
  const [step] = records("grizzly hint --step", ALLOTMENTS)[0].steps;
  await button(page, "Hint").click();
  await expect(words(page)).toHaveText(step.text);
  expect(await cluesThat(page, "this step")).toEqual(step.clue_numbers);
  await expect(square(page, "4 kg and Tomas")).toHaveAccessibleName(/: tick, new$/);
  await button(page, "Apply it").click();
  await expect(square(page, "4 kg and Tomas")).toHaveAccessibleName(/: tick$/);
});

const PUZZLES = {
  English: ALLOTMENTS,
  "the Zebra Puzzle": fixture("zebra.gr"),
  "a hard puzzle": tool("grizzly generate --seed 2 --level hard").stdout,
};
for (const [name, text] of Object.entries(PUZZLES)) {
  test(`hints alone solve ${name}`, async ({ page }) => {
    await load(page, text);
    for (;;) {
      await button(page, "Hint").click();
      await expect(words(page)).toBeVisible();
      if ((await main(page).textContent()) === "Hint") break;
      await button(page, "Apply it").click();
    }
    await expect(words(page)).toContainText("they settle every match");
    await button(page, "Close").click();
    await expect(heading(page, "Solved")).toBeVisible();
    expect(await tableLines(page)).toEqual(records("grizzly", text)[0].solution);
  });
}

test("a wrong tick is named, and taken out", async ({ page }) => {
  await square(page, "leek and Priya").click({ button: "right" });
  await square(page, "9:30am and Tomas").click({ button: "right" });
  await button(page, "Hint").click();
  await expect(words(page)).toContainText("Your match of 9:30am with Tomas is wrong.");
  await button(page, "Take it out").click();
  await expect(square(page, "9:30am and Tomas")).toHaveAccessibleName(/: blank$/);
  await expect(square(page, "leek and Priya")).toHaveAccessibleName(/: tick$/);
});

test("the proof has the steps of grizzly -v, with those of its suppositions", async ({ page }) => {
  const text = PUZZLES["a hard puzzle"];
  const flat = (steps) => steps.flatMap((step) => [step, ...flat(step.steps)]);
  const steps = flat(records("grizzly -v", text)[0].steps);
  expect(steps.some(({ label }) => label.includes("."))).toBe(true);
  await load(page, text);
  await button(page, "All steps").click();
  for (const { label, text } of steps) {
    await expect(heading(page, `Step ${label}`)).toBeVisible();
    await expect(words(page)).toHaveText(text);
    await button(page, "Next step").click();
  }
  await expect(page.getByRole("gridcell", { name: ": tick" })).toHaveCount(24);
});

test("each clue's reading stands below it", async ({ page }) => {
  const { clues } = records("grizzly translate", ALLOTMENTS)[0];
  await button(page, "Edit").click();
  await expect(page.locator(".remark.reading")).toContainText(clues.map(({ formal }) => formal));
});

test("an error is underlined where it is, past accents and emoji", async ({ page }) => {
  await button(page, "Edit").click();
  await editor(page).fill("name: Zoë, 😀Bo\npet: cat, dog\n%%\n! Zoë 😀Bo dgo\n");
  await expect(page.locator(".underlined.error")).toHaveText("dgo");
  await expect(page.locator(".remark.error")).toContainText("Did you mean dog?");
  await expect(button(page, "Play it")).toBeDisabled();
});

test("the sample and the formal clues that the page offers are read", async ({ page }) => {
  await button(page, "Edit").click();
  const sample = await page.locator(".panel pre").textContent();
  const forms = await page.locator(".panel td code").allTextContents();
  await editor(page).fill([sample, ...forms].join("\n"));
  await expect(page.getByText("It has 3 lists and 6 clues.")).toBeVisible();
});

test("marks outlast a change to a clue, but not to the symbols", async ({ page }) => {
  await cell(page, 0).click();
  for (const [text, mark] of [
    [ALLOTMENTS.replace("judged before", "judged after"), /: cross$/],
    [ALLOTMENTS.replaceAll("Priya", "Pia"), /: blank$/],
  ]) {
    await button(page, "Edit").click();
    await editor(page).fill(text);
    await button(page, "Play it").click();
    await expect(cell(page, 0)).toHaveAccessibleName(mark);
  }
});

test("a puzzle with no solution shows the clues that grizzly check names", async ({ page }) => {
  const text =
    ALLOTMENTS.replace("Who grew the leek?", "").trim() + "\n6. Tomas's vegetable weighs 900 g.";
  const { clues } = records("grizzly translate", text)[0];
  const { conflict } = records("grizzly check", text)[0];
  await load(page, text);
  await expect(heading(page, "This puzzle has no solution")).toBeVisible();
  const numbers = clues.filter(({ line }) => conflict.includes(line)).map(({ number }) => number);
  expect(await cluesThat(page, "clashes")).toEqual(numbers);
});

test("a puzzle with several shows what is open, and the clues that leave it so", async ({
  page,
}) => {
  const text = "1 2 3\nAnn Ben Cy\ncat dog elk\n%%\n= Ann cat\n= Cy 1\n= Cy elk\nA Ann Ben\n";
  await load(page, text);
  const { solutions } = records("grizzly check", text)[0];
  await expect(heading(page, `This puzzle has ${solutions} solutions`)).toBeVisible();
  await expect(page.getByText("Ann may go with 2 or 3.")).toBeVisible();
  await expect(page.getByText("would leave just one")).toContainText(/: \w[\w ]+\.$/);
  expect(await cluesThat(page, "adds nothing")).toEqual([4]);

  await load(page, text.replace("A Ann Ben", "! Ann Ben").replace("= Cy 1", "A Ann Cy"));
  await expect(page.getByText("may say too little")).toBeVisible();
  expect(await cluesThat(page, "may say too little")).toEqual([2]);
});

test("a new puzzle is the one that grizzly makes from its seed", async ({ page }) => {
  await button(page, "New").click();
  await page.getByLabel("Seed").fill("5");
  await button(page, "Make it").click();
  await expect(heading(page, "Logic grid medium")).toBeVisible();
  await button(page, "Solution").click();
  const [{ solution }] = records("grizzly generate --seed 5 --level medium");
  await expect.poll(() => tableLines(page)).toEqual(solution);
});

test("a puzzle that is too large for a grid is still solved", async ({ page }) => {
  const row = (name) => Array.from({ length: 120 }, (_, index) => `${name}${index}`);
  const clues = row("a").map((symbol, index) => `= ${symbol} b${119 - index}`);
  const text = [row("a").join(" "), row("b").join(" "), "%%", ...clues].join("\n");
  await load(page, text);
  await expect(page.getByRole("grid")).toBeHidden();
  await button(page, "Solution").click();
  await expect.poll(() => tableLines(page)).toEqual(records("grizzly", text)[0].solution);
});

test("a puzzle that is typed over comes back by one Undo, even after a reload", async ({
  page,
}) => {
  await cell(page, 0).click();
  await button(page, "Paste").click();
  await expect(editor(page)).toBeFocused();
  await expect(page.locator(".remark")).toBeHidden();
  await page.keyboard.type("oops");
  await page.reload();
  await expect(editor(page)).toContainText("oops");
  await button(page, "Undo").click();
  await expect(cell(page, 0)).toHaveAccessibleName(/: cross$/);
});

test("a press on a square that a hint fills copies its mark", async ({ page }) => {
  await load(page, "Ann Ben Cy\ncat dog elk\n%%\n! Ann cat\n! Ann dog\n! Cy cat\n");
  await button(page, "Hint").click();
  await expect(cell(page, 0)).toHaveAccessibleName(/: cross, new$/);
  await page.keyboard.press("Escape");
  await expect(cell(page, 0)).toHaveAccessibleName(/: blank$/);
  await button(page, "Hint").click();
  await page.getByRole("gridcell", { name: "new" }).click();
  await expect(cell(page, 0)).toHaveAccessibleName(/: cross$/);
});

test("a clue stays struck out when its number changes", async ({ page }) => {
  await load(page, "Ann Ben\ncat dog\n%%\n= Ann cat\n");
  await page.getByRole("button", { name: /^1\./ }).click();
  await button(page, "Edit").click();
  await editor(page).fill("Ann Ben\ncat dog\n%%\n= Ben dog\n= Ann cat\n");
  await button(page, "Play it").click();
  await expect(page.getByRole("button", { pressed: true })).toHaveText(/^2\./);
});

test("lists with no clues yet are told to have some", async ({ page }) => {
  await paste(page, "Name: Ann, Ben\nPet: cat, dog");
  await expect(page.locator(".remark.error")).toContainText("The clues are missing");
});

test("a puzzle that was just written comes back after Paste is pressed again", async ({ page }) => {
  await button(page, "Paste").click();
  await editor(page).fill("Ann Ben\ncat dog\n%%\n= Ann cat");
  await button(page, "Play it").click();
  await button(page, "Paste").click();
  await button(page, "Paste").click();
  await button(page, "Undo").click();
  await expect(cell(page, 0)).toHaveAccessibleName("Ann and cat: blank");
});
