// Whole jobs, with an undo, a reload and a killed server on the way.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sharedBrowser } from "./support/browser.js";
import { serve } from "./support/server.js";
import { countIsOff, hasRepeat, sameSolutions, User } from "./support/user.js";

const openTab = sharedBrowser();

async function surviveMishaps(user, title) {
  const { tab, server } = user;
  const before = await user.converse((count) => count === 1);
  const rulesBefore = await tab.rules();
  await user.converse((count) => count === 1);
  assert.deepEqual(await tab.after(() => tab.button(/^Undo last/).click()), before);
  assert.deepEqual(await tab.rules(), rulesBefore);

  const standing = await user.converse((count) => count === 2);
  const rules = await tab.rules();
  await tab.page.reload();
  assert.equal((await tab.step()).id, standing.id);

  const answers = () => server.call("view", { session: tab.session, name: "answers" });
  const answersBefore = await answers();
  await server.stop("SIGKILL");
  await tab.button("Yes").click();
  await tab.sees("was not saved");
  await server.start();
  await tab.page.goto(server.address);
  await tab.page.getByRole("link", { name: title }).click();
  await tab.step();
  assert.deepEqual(await answers(), answersBefore);
  assert.deepEqual((await tab.rules()).sort(), rules.sort());
  assert(rules.length > 0);
}

async function fillIn(tab) {
  await tab.page.getByRole("link", { name: /^Make a/ }).click();
  await tab.phase("solved");
}

async function mend(tab) {
  await tab.page.locator(".finish:is([data-phase=broken], [data-phase=solved])").waitFor();
  const button = tab.button("Mend it with the fewest changes");
  if (await button.isVisible()) await button.click();
  await tab.phase("solved");
}

/** The grid's values by "row column". No name in these tests has a comma or a quote. */
function readGrid(csv, title) {
  const [[, ...columns], ...rows] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return Object.fromEntries(
    rows.flatMap(([row, ...values]) =>
      values.map((value, place) => [title(row, columns[place]), value]),
    ),
  );
}

test("Sudoku, told in words", async (t) => {
  const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const title = (row, column) => `Row ${row} Column ${column}`;
  const different = (words, place) => ({
    words,
    isBroken: (values) =>
      NINE.some((group) =>
        hasRepeat(
          NINE.map((member) => values[title(...place(group, member).map((index) => index + 1))]),
        ),
      ),
  });
  const third = (index) => Math.floor(index / 3);
  const rules = [
    different("No number can appear twice in a row", (row, column) => [row, column]),
    different("The numbers in each column must all be different", (column, row) => [row, column]),
    different("No duplicates in any 3 by 3 block", (box, cell) => [
      3 * third(box) + third(cell),
      3 * (box % 3) + (cell % 3),
    ]),
  ];
  const target = readFileSync("examples/everyday/sudoku.mzn", "utf8");
  const server = await serve(t);
  const tab = await openTab(t, server.address);
  const user = new User(tab, server, target, rules);

  await tab.button(/^Sudoku/).click();
  await surviveMishaps(user, "Sudoku");
  assert.equal((await user.converse()).kind, "proved-in-language");
  await tab.sees("Proved for simple rules");
  await tab.sees(`“${rules[0].words}”`);
  await tab.checkAccessibility();

  await fillIn(tab);
  await tab.cell(title(5, 5)).click();
  await tab.page.keyboard.press("7");
  await tab.cell(title(5, 6)).click();
  await tab.page.keyboard.press("3");
  await mend(tab);
  const grid = readGrid((await tab.download("As CSV")).text, title);
  assert.equal(Object.keys(grid).length, 81);
  assert.deepEqual([grid[title(5, 5)], grid[title(5, 6)]], ["7", "3"]);
  assert.deepEqual(
    rules.filter(({ isBroken }) => isBroken(grid)),
    [],
  );
  assert(sameSolutions(server, target, (await tab.download("MiniZinc")).text));
});

test("a ward, from last week's spreadsheet to a downloaded roster", async (t) => {
  const MARKUP = "<b>x</b>";
  const NURSES = ["Anna", "Ben", "Chloe", "Dev", "Elif", MARKUP];
  const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
  const title = (nurse, day) => `${nurse} ${day}`;
  const cover = (words, shift, count) => ({
    words,
    code: `forall(d in Day)(count(n in Nurse)(roster[n, d] = ${shift}) = ${count})`,
    isBroken: (values) =>
      DAYS.some((day) =>
        countIsOff(
          NURSES.map((nurse) => values[title(nurse, day)]),
          shift,
          count,
          count,
        ),
      ),
  });
  const rules = [
    cover("Exactly two nurses are on early each day", "early", 2),
    cover("Exactly one nurse is on late each day", "late", 1),
    cover("Exactly one nurse is on night each day", "night", 1),
    {
      words: `${MARKUP} never does early`,
      code: `forall(d in Day)(roster['${MARKUP}', d] != early)`,
      isBroken: (values) => DAYS.some((day) => values[title(MARKUP, day)] === "early"),
    },
    {
      words: "A night can't be followed by an early",
      code: "forall(n in Nurse, d, e in Day where e = d + 1)(roster[n, d] = night -> roster[n, e] != early)",
      isBroken: (values) =>
        NURSES.some((nurse) =>
          DAYS.some(
            (day, place) =>
              values[title(nurse, day)] === "night" &&
              values[title(nurse, DAYS[place + 1])] === "early",
          ),
        ),
    },
  ];
  const target = `enum Nurse = {${NURSES.map((nurse) => `'${nurse}'`)}}; enum Day = {${DAYS}};
    enum Shift = {off, early, late, night}; array[Nurse, Day] of var Shift: roster;
    ${rules.map(({ code }) => `constraint ${code};`).join("\n")}`;
  const lastWeek = readFileSync("examples/spreadsheets/ward.csv", "utf8").replace("Femi", MARKUP);
  const server = await serve(t);
  const tab = await openTab(t, server.address);
  const user = new User(tab, server, target, rules);

  await tab.dropFiles({ "<i>March.csv": lastWeek });
  await tab.button("Yes, this is my table").click();
  await tab.step();
  await tab.checkAccessibility();
  await tab.addRule(rules[3].words);
  await tab.page.reload();
  await surviveMishaps(user, "<i>March");
  assert.match((await user.converse()).kind, /proved/);
  await tab.sees(`“${rules[3].words}”`);

  await fillIn(tab);
  await tab.cell(title(MARKUP, "Wed")).click();
  await tab.button("early").click();
  await tab.button("Mend it with the fewest changes").click();
  await tab.phase("clash");
  assert.deepEqual(await tab.marked("fault"), [title(MARKUP, "Wed")]);
  assert((await tab.page.locator(".clash .item-text").first().innerText()).includes(MARKUP));
  assert.equal(await tab.page.locator("b, i").count(), 0);
  await tab.checkAccessibility();

  await tab.button("night").click();
  await mend(tab);
  const { name, text } = await tab.download("As CSV");
  const roster = readGrid(text, title);
  assert.match(name, /March.*\.csv$/);
  assert.deepEqual(roster, await tab.values());
  assert.equal(Object.keys(roster).length, NURSES.length * DAYS.length);
  assert.equal(roster[title(MARKUP, "Wed")], "night");
  assert.deepEqual(
    rules.filter(({ isBroken }) => isBroken(roster)),
    [],
  );
  assert(sameSolutions(server, target, (await tab.download("MiniZinc")).text));
  assert.match((await tab.download("CPMpy")).text, /import cpmpy/);
  assert.match((await tab.download("XCSP3")).text, /format="XCSP3"/);
});
