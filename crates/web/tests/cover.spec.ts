// Exact cover, held to dlx.

import {
  button,
  expect,
  fixture,
  heading,
  load,
  open,
  records,
  tableLines,
  test,
  tool,
} from "./common";

/** A seeded problem of set covering, whose cheapest cover takes far too long to prove. */
function hardCosts() {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const columns = Array.from({ length: 400 }, (_, column) => `1:|c${column}`);
  const row = () => [...new Set(Array.from({ length: 12 }, () => `c${below(400)}`))].join(" ");
  return [columns.join(" "), ...Array.from({ length: 2000 }, row)].join("\n");
}

test.beforeEach(({ page }) => open(page, "cover"));

test("the covers of a table are dlx's, by name", async ({ page }) => {
  const covers = records("dlx", fixture("roster.csv"));
  await button(page, "List covers").click();
  for (const [index, { names }] of covers.entries()) {
    await expect(heading(page, `Cover ${index + 1} of ${covers.length}`)).toBeVisible();
    expect((await tableLines(page)).map(([name]) => name)).toEqual(names);
    await page.keyboard.press("ArrowRight");
  }
  await expect(button(page, "Next cover")).toBeDisabled();
});

for (const name of ["queens8.dlx", "crews.dlx", "roster.csv"]) {
  test(`${name} has dlx's count and least cost`, async ({ page }) => {
    await page.getByRole("textbox").fill(fixture(name));
    await button(page, "Count them").click();
    await expect(heading(page, `${records("dlx --count", fixture(name))[0]} covers`)).toBeVisible();

    const [{ solution, names, cost }] = records("dlx --min-cost", fixture(name));
    await button(page, "Cheapest").click();
    await expect(heading(page, `The cheapest cover costs ${cost}`)).toBeVisible();
    expect((await tableLines(page)).map(([row]) => row)).toEqual(names ?? solution.map(String));
  });
}

test("a count up to symmetry is dlx's", async ({ page }) => {
  await load(page, fixture("queens8.dlx"));
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("symmetry").check();
  await button(page, "Count them").click();
  const [count] = records("dlx --count --up-to-symmetry", fixture("queens8.dlx"));
  await expect(heading(page, `${count} covers`)).toBeVisible();
});

test("a problem with no cover has dlx's reason", async ({ page }) => {
  const reason = tool("dlx", fixture("mutilated.dlx")).stderr.split("no solution: ")[1];
  await load(page, fixture("mutilated.dlx"));
  for (const action of ["List covers", "Count them", "Cheapest"]) {
    await button(page, action).click();
    await expect(heading(page, "There is no cover")).toBeVisible();
    await expect(page.locator(".card")).toContainText(reason.trim().replaceAll("`", ""), {
      ignoreCase: true,
    });
  }
});

test("an error is shown in place, and an answer goes with its text", async ({ page }) => {
  await button(page, "Count them").click();
  await expect(heading(page, "6 covers")).toBeVisible();
  await page.getByRole("textbox").fill("a b c\na b\nc d\n");
  await expect(page.locator(".underlined.error")).toHaveText("d");
  await expect(page.locator(".card")).toBeHidden();
  await expect(button(page, "List covers")).toBeDisabled();
});

test("a cover that is not proved cheapest is not called so", async ({ page }) => {
  await load(page, hardCosts());
  await button(page, "Cheapest").click();
  await expect(page.getByText(/Searching… cost \d+, bound \d+/)).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByText(/^Stopped, with cost \d+, bound \d+, gap/)).toBeVisible();

  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Make do").selectOption("After 1 second");
  await button(page, "Cheapest").click();
  await expect(page.locator(".card")).toContainText("Time ran out");
  await expect(page.getByText("The cheapest cover costs")).toBeHidden();
});

test("a run of edits is one step to undo", async ({ page }) => {
  await page.getByRole("textbox").fill("a b\na b");
  await page.keyboard.type("\na");
  await expect(page.getByText("It has 2 rows")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByText("It has 10 rows")).toBeVisible();
});

test("a text that could be in either format is read as is chosen", async ({ page }) => {
  const text = "0 1\n1 0\n0 1\n";
  await load(page, text);
  await expect(page.locator(".remark.warning")).toContainText("Table under Options");
  await page.getByText("Options", { exact: true }).click();
  for (const [name, flag] of [
    ["Table", "table"],
    ["Knuth's", "dlx"],
  ]) {
    await page.getByLabel("Format").selectOption(name);
    await button(page, "Count them").click();
    const [count] = records(`dlx --count --input ${flag}`, text);
    await expect(page.locator(".card h3")).toHaveText(new RegExp(`^${count} cover`));
  }
});

test("a reason does not send the user to the command line", async ({ page }) => {
  // Three queens cannot stand on a board of 3 × 3.
  const squares = [0, 1, 2].flatMap((rank) =>
    [0, 1, 2].map((file) => `r${rank} f${file} u${rank + file} d${rank - file + 2}`),
  );
  const text = ["r0 r1 r2 f0 f1 f2 | u0 u1 u2 u3 u4 d0 d1 d2 d3 d4", ...squares].join("\n");
  expect(tool("dlx", text).stderr).toContain("`dlx check`");
  await load(page, text);
  await button(page, "Count them").click();
  await expect(page.locator(".card p")).toHaveText("Every choice of rows fails.");
});
