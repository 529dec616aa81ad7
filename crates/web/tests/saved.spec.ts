// Storage and links: what they keep, and what they may hold that they should not.

import { deflateSync } from "node:zlib";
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
  PAGE,
  paste,
  sharedLink,
  test,
} from "./common";

const TABS = ["sudoku", "logic", "packing", "cover"];

/** What version 1 stores. Every later version must open these, so do not change them. */
const VERSION_1 = {
  sudoku: {
    state: {
      source: {
        text: "..1..4...3.....2",
        givens: [0, 0, 1, 0, 0, 4, 0, 0, 0, 3, 0, 0, 0, 0, 0, 2],
        hasSettersMarks: false,
      },
      notes: { entries: [3, ...Array(15).fill(0)], marks: [0, 6, ...Array(14).fill(0)] },
      isTyping: false,
    },
    async check(page) {
      await expectGrid(page, "3.1..4...3.....2");
      await expect(cell(page, 1)).toHaveAccessibleName(/pencil marks 2 3$/);
    },
  },
  logic: {
    state: {
      text: "Ann Ben\ncat dog\nred blue\n%%\n= Ann dog\n= cat red",
      marks: ".o.........x",
      symbols: [
        ["Ann", "Ben"],
        ["cat", "dog"],
        ["red", "blue"],
      ],
      struck: ["= cat red"],
    },
    async check(page) {
      await expect(cell(page, 1)).toHaveAccessibleName("Ann and dog: tick");
      await expect(cell(page, 11)).toHaveAccessibleName("blue and dog: cross");
      await expect(page.getByRole("button", { pressed: true })).toHaveText(/^2\./);
    },
  },
  packing: {
    state: {
      board: [["###", "###"]],
      picks: [{ set: "dominoes", names: ["I"], copies: "any" }],
      flips: true,
      text: null,
      hasEveryImage: true,
    },
    async check(page) {
      await expect(page.getByRole("gridcell")).toHaveCount(6);
      await button(page, "Count them").click();
      await expect(heading(page, "3 packings")).toBeVisible();
    },
  },
  cover: {
    state: { text: "a b\na\nb\na b\n", format: "auto", upToSymmetry: false },
    async check(page) {
      await expect(page.getByText("It has 3 rows and 2 columns.")).toBeVisible();
    },
  },
};

function linkOf(tab, state, version = 1) {
  return `${PAGE}#${tab}/${version}/${deflateSync(JSON.stringify(state)).toString("base64url")}`;
}

async function store(page, tab, json) {
  await page.addInitScript(
    ([key, json]) => localStorage.setItem(key, json),
    [`dlx-tools/${tab}`, json],
  );
}

for (const [tab, { state, check }] of Object.entries(VERSION_1)) {
  test(`${tab} opens version 1 from storage`, async ({ page }) => {
    await store(page, tab, JSON.stringify({ version: 1, state }));
    await open(page, tab);
    await check(page);
  });

  test(`${tab} opens version 1 from a link, and keeps it over a reload`, async ({ page }) => {
    await page.goto(linkOf(tab, state));
    await expect(page).toHaveURL(`${PAGE}#${tab}`);
    await check(page);
    await page.reload();
    await check(page);
    const stored = await page.evaluate((key) => localStorage.getItem(key), `dlx-tools/${tab}`);
    expect(JSON.parse(stored)).toEqual({ version: 1, state });
  });
}

test("a link holds the puzzle, and progress only if asked", async ({ page, browser }) => {
  await open(page, "sudoku");
  await load(page, fixture("skyscraper.sud"));
  const puzzle = await gridLine(page);
  await cell(page, puzzle.indexOf(".")).click();
  await page.keyboard.press("1");
  const played = puzzle.replace(".", "1");
  await expectGrid(page, played);

  for (const [withProgress, line] of [
    [false, puzzle],
    [true, played],
  ]) {
    const friend = await browser.newPage();
    await friend.goto(await sharedLink(page, { withProgress }));
    await expectGrid(friend, line);
    await friend.close();
  }

  await page.goto(await sharedLink(page));
  await expect(page).toHaveURL(`${PAGE}#sudoku`);
  await expectGrid(page, played);
  await expect(button(page, "Go back")).toBeHidden();
});

test("a link to another copy of the page can be pasted", async ({ page }) => {
  await open(page, "sudoku");
  await paste(
    page,
    linkOf("logic", VERSION_1.logic.state).replace(PAGE, "file:///C:/puzzles.html"),
  );
  await VERSION_1.logic.check(page);
});

const GOOD_LINK = linkOf("cover", VERSION_1.cover.state);
const BAD_LINKS = {
  "cut short": [GOOD_LINK.slice(0, -3), /damaged/],
  "not base64": [`${PAGE}#cover/1/%%%`, /damaged/],
  "of no version": [GOOD_LINK.replace("/1/", "/x/"), /damaged/],
  "of another shape": [linkOf("cover", { text: 5 }), /damaged/],
  "that unpacks to too much": [
    linkOf("cover", { text: "a".repeat(2e7), format: "auto", upToSymmetry: false }),
    /damaged/,
  ],
  "of a later version": [linkOf("cover", VERSION_1.cover.state, 2), /later version/],
};
for (const [name, [link, message]] of Object.entries(BAD_LINKS)) {
  test(`a link ${name} is refused, and the example stays`, async ({ page }) => {
    await page.goto(link);
    await expect(page.getByText(message)).toBeVisible();
    await expect(page.getByText("It has 10 rows and 6 columns.")).toBeVisible();
  });
}

test("damaged storage gives the example, and is left as it is", async ({ page }) => {
  const damage = [
    '{"version":1,"sta',
    "null",
    '{"version":2,"state":{}}',
    '{"version":1,"state":[]}',
  ];
  for (const [index, tab] of TABS.entries()) await store(page, tab, damage[index]);
  for (const [index, tab] of TABS.entries()) {
    await open(page, tab);
    await expect(page.locator(`.${tab}`).getByText("could not be read")).toBeVisible();
    const stored = await page.evaluate((key) => localStorage.getItem(key), `dlx-tools/${tab}`);
    expect(stored).toBe(damage[index]);
  }
});

test("a stored sudoku that cannot be read is told of, and can be replaced", async ({ page }) => {
  const { state } = VERSION_1.sudoku;
  const source = { ...state.source, text: "no puzzle" };
  await store(page, "sudoku", JSON.stringify({ version: 1, state: { ...state, source } }));
  await page.goto(PAGE);
  await expect(page.getByText("This puzzle cannot be shown")).toBeVisible();
  await load(page, fixture("lines.sud"));
  await expect(page.getByRole("gridcell")).toHaveCount(16);
});

test("with storage blocked the page works, and says that it is not saving", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await open(page, "sudoku");
  await page.keyboard.press("4");
  await expect(cell(page, 2)).toHaveAccessibleName(/, 4$/);
  await expect(page.getByText("This browser is not saving your work")).toBeVisible();
});

test.describe("users' text stays text", () => {
  // It has no space, so that it can be a symbol or a name.
  const MARKUP = "</svg><img/src=x/onerror=alert(1)><u>&amp;";

  async function expectText(page) {
    await expect(page.locator("section:visible").first()).toContainText(MARKUP);
    await expect(page.locator("u, img:not(.cm-widgetBuffer)")).toHaveCount(0);
  }

  test("in a sudoku's title", async ({ page }) => {
    const grid = Array(4).fill(Array(4).fill({}));
    const { state } = VERSION_1.sudoku;
    const text = JSON.stringify({ size: 4, title: MARKUP, grid });
    await page.goto(linkOf("sudoku", { ...state, source: { ...state.source, text } }));
    await expectText(page);
  });

  test("in a logic puzzle, its hint and its booklet", async ({ page }) => {
    const text = `# ${MARKUP}\n"${MARKUP}" Ben\ncat dog\n%%\n= "${MARKUP}" dog # ${MARKUP}`;
    await page.goto(linkOf("logic", { text, marks: "", symbols: [], struck: [] }));
    await expectText(page);
    await main(page).click();
    await expect(page.locator(".card")).toContainText(MARKUP);
    await button(page, "Edit").click();
    await expect(page.locator(".remark")).toContainText(MARKUP);
    await expectText(page);

    await button(page, "Print").click();
    await page.getByLabel("Title").fill(MARKUP);
    await button(page, "Make the booklet").click();
    const booklet = page.getByTitle("The booklet").contentFrame();
    await expect(booklet.locator("h1")).toHaveText(MARKUP);
    await expect(booklet.locator("u, img")).toHaveCount(0);
  });

  test("in a piece's name", async ({ page }) => {
    const text = `piece ${MARKUP}: 1x2\nboard: 1x2`;
    await page.goto(linkOf("packing", { ...VERSION_1.packing.state, text }));
    await expect(page.locator(".tray")).toContainText(MARKUP);
    await main(page).click();
    await expect(page.locator(".card title")).toHaveText(MARKUP);
    await expectText(page);
  });

  test("in a matrix and its errors", async ({ page }) => {
    await page.goto(
      linkOf("cover", { text: `${MARKUP}\n${MARKUP}`, format: "auto", upToSymmetry: false }),
    );
    await expect(page.getByText("It has 1 row and 1 column.")).toBeVisible();
    await main(page).click();
    await expect(page.locator(".card")).toContainText(MARKUP);
    await page.getByRole("textbox").fill(`a b\na ${MARKUP}`);
    await expect(page.locator(".remark.error")).toContainText(MARKUP);
    await expectText(page);
  });
});

test("each window keeps its own game, and a displaced game outlasts a reload", async ({ page }) => {
  await open(page, "sudoku");
  await page.keyboard.press("4");
  await expect(cell(page, 2)).toHaveAccessibleName(/, 4$/);
  const played = await gridLine(page);

  const other = await page.context().newPage();
  await other.goto(linkOf("sudoku", VERSION_1.sudoku.state));
  await VERSION_1.sudoku.check(other);
  await page.reload();
  await expectGrid(page, played);

  await other.reload();
  await button(other, "Undo").click();
  await expectGrid(other, played);
  await button(other, "Go back").click();
  await VERSION_1.sudoku.check(other);
});
