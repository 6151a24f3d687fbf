// Giving tacit rules: answers, sentences, marked cells and the editor.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, sharedBrowser } from "./support/browser.js";
import { opener } from "./support/sessions.js";

const openTab = sharedBrowser();
const open = opener(openTab);
const WARD = { example: "everyday/ward" };

test("changed cells are marked, and an answer from a stale tab is refused", async (t) => {
  const { tab, answers } = await open(t, WARD);
  const stale = await openTab(t, tab.page.url());
  await stale.page.route(/api\/pulse$/, (route) => route.abort());
  const first = await stale.step();
  const second = await tab.after(() => tab.button("Don’t know").dblclick());
  const changed = Object.keys(second.values).filter(
    (cell) => cell in first.values && first.values[cell] !== second.values[cell],
  );
  assert.deepEqual(await tab.marked("changed"), changed);

  assert.equal((await stale.after(() => stale.button("Yes").click())).id, second.id);
  await stale.sees("moved on in another tab");
  assert.deepEqual(
    (await answers()).map(({ answer }) => answer),
    ["skip"],
  );
  await stale.checkAccessibility();
});

test("an answer is about what the user saw and meant", async (t) => {
  const { tab, answers } = await open(t, WARD);
  const { keyboard } = tab.page;
  const box = tab.page.locator("#reason");
  const verdicts = async () =>
    (await answers()).map(({ answer, words }) => [answer, words].filter(Boolean).join(": "));

  await keyboard.type("Nobody is usually here");
  assert.equal(await box.inputValue(), "Nobody is usually here");
  await keyboard.press("Escape");
  await tab.after(() => keyboard.press("d"));
  await box.fill("Good morning");
  await keyboard.press("Escape");
  await tab.after(() => keyboard.press("d"));
  const standing = await tab.after(() => keyboard.press("n"));
  assert.deepEqual(await verdicts(), ["skip", "skip", "no"]);

  await tab.page.getByText("Your answers", { exact: true }).click();
  await tab.page.getByText("You were not sure of").first().hover();
  assert.deepEqual((await tab.step()).values, standing.values);
  await tab
    .button(/^Look: /)
    .last()
    .click();
  await keyboard.press("y");
  await keyboard.press("Escape");

  await tab.button("Don’t know").focus();
  await tab.after(() => keyboard.down("Enter"));
  for (let repeat = 0; repeat < 5; repeat++) await keyboard.down("Enter");
  await keyboard.up("Enter");

  await box.fill("Ben doesn't do nights");
  await keyboard.press("Enter");
  await tab.page.locator(".reading button:focus").waitFor();
  await keyboard.press("Enter");
  await keyboard.type("Usually not");
  await tab.sees("Your rules (1)");
  assert.equal(await box.inputValue(), "Usually not");
  assert.deepEqual(
    (await verdicts()).filter((verdict) => !verdict.includes("Ben")),
    ["skip", "skip", "no", "skip"],
  );
  await tab.button("Undo last rule").or(tab.button("Undo last answer")).waitFor();
});

test("a part shows only its cells", async (t) => {
  const { server, tab } = await open(t, WARD);
  let step = await tab.step();
  while (step.kind !== "example" || Object.keys(step.values).length === 21)
    step = await tab.after(() => tab.button("No").click());
  await tab.sees("Is this OK so far?");
  const asked = (await server.step(tab.session)).step.values;
  assert.deepEqual(Object.values(step.values), Object.values(asked));
  assert.equal((await tab.marked("blank")).length, 21 - Object.keys(asked).length);
});

test("a reading opens in the editor, and the rule can be weighed, switched off and withdrawn", async (t) => {
  const { tab } = await open(t, { example: "month/ward" });
  await tab.page.locator("#reason").fill("Good morning!");
  await tab.page.locator(".readings p", { hasNotText: "As you would" }).waitFor();
  assert.equal(await tab.page.locator(".reading").count(), 0);

  await tab.page.locator("#reason").fill('{"none": {"Nurse": "Kim"}}');
  await tab.button("Nearly right: change it").click();
  await tab.choose("only some", "day");
  await tab.choose("Which day", "Wednesdays");
  await tab.sees("Kim must not work on Wednesdays.");
  await tab.checkAccessibility();
  await tab.button("Add this rule").click();
  await tab.sees("Your rules (1)");

  await tab.choose(/^How firm/, "Strong wish");
  await tab.sees("Where possible, Kim should not work on Wednesdays.");
  await tab.button(/^Edit: /).click();
  await tab.choose("Which nurse", "Lars");
  await tab.sees("Lars should not");
  await tab.button("Save the change").click();
  await tab.button(/^Switch off: .*Lars/).click();
  await tab.button(/^Switch on: /).waitFor();
  await tab.page.reload();
  await tab.button(/^Switch on: /).click();
  await tab.button(/^Withdraw: .*Lars/).click();
  await tab.sees("Withdrawn: ");
  assert.deepEqual(await tab.rules(), []);
  await tab.page.locator("#notices").getByRole("button", { name: "Undo" }).click();
  await tab.sees("Your rules (1)");
});

test("every usual rule makes a rule, and the menus leave every example's form as it is", async (t) => {
  for (const example of ["month/ward", "everyday/school", "everyday/wedding", "spoken/fixtures"]) {
    const [declarations] = readFileSync(`examples/${example}.mzn`, "utf8").split("\n%:");
    const { tab } = await open(t, declarations);
    const forms = readFileSync(`tests/model/forms/${example.replace("/", "-")}.jsonl`, "utf8")
      .trim()
      .split("\n")
      .map(JSON.parse);
    const [faults, reopened] = await tab.page.evaluate(
      async ([session, known]) => {
        const [{ Conversation }, { Meaning }, { usualRules }, { ruleMenu, tidied }] =
          await Promise.all(
            ["conversation", "meaning", "rules/gallery", "rules/rule-menu"].map(
              (name) => import(`./${name}.js`),
            ),
          );
        const conversation = new Conversation(session);
        const meaning = new Meaning(await conversation.call("view", { name: "layout" }));
        const usual = await conversation.describe(usualRules(meaning).map(([, form]) => form));
        for (const form of known) ruleMenu({ meaning, reached: [], changed() {} }, form, true);
        return [
          usual.length > 2 && usual.filter(({ fault }) => fault !== undefined),
          known.map(tidied),
        ];
      },
      [tab.session, forms],
    );
    assert.deepEqual([faults, reopened], [[], forms]);
  }
});

test("marked cells lead to the general rules that they break", async (t) => {
  const { tab, answers } = await open(t, { example: "month/ward" });
  const { values } = await tab.step();
  const titles = Object.keys(values).filter((title) => title.startsWith("Ben "));
  const place = titles.findIndex(
    (title, at) =>
      values[title] !== "off" && ![values[title], "off"].includes(values[titles[at + 1]]),
  );
  const marks = titles.slice(place, place + 2);
  await tab.button("Mark the wrong cells").click();
  for (const title of marks) await tab.cell(title).click();
  const wanted = new RegExp(
    `^That’s it: .*a nurse works the ${values[marks[0]]} shift on one day, then .* the ${values[marks[1]]} shift`,
  );
  await tab.button(wanted).waitFor();
  await tab.checkAccessibility();
  await tab.after(() => tab.button(wanted).click());
  assert.deepEqual(
    (await answers()).map(({ answer }) => answer),
    ["no", "yes"],
  );
});

test("a clash offers each side for withdrawal, on a phone too", async (t) => {
  const { tab } = await open(t, { example: "everyday/wedding" }, { viewport: PHONE });
  for (const rule of ["seat[Ada] = 1", "seat[Gus] = 2", "seat[Ada] = 3"]) await tab.addRule(rule);
  await tab.sees("These cannot all be right");
  assert.equal(await tab.page.locator(".clash li").count(), 2);
  assert.deepEqual(await tab.marked("fault"), ["Ada"]);
  await tab.page.getByText("Your answers", { exact: true }).click();
  await tab.checkAccessibility();
  const step = await tab.after(() =>
    tab.page
      .locator(".clash li", { hasText: "= 1" })
      .getByRole("button", { name: /^Withdraw/ })
      .click(),
  );
  assert.equal(step.kind, "example");
  await tab.page.locator(".rules li", { hasText: "Gus" }).hover();
  assert.deepEqual(await tab.marked("lit"), ["Gus"]);
});

test("a file with no solution has a way on, and the patterns in a good table are a list", async (t) => {
  const { tab } = await open(t, "var 1..2: x; constraint x = 1; constraint x = 2;");
  await tab.sees("These cannot all be right");
  assert.notEqual(
    (
      await tab.after(() =>
        tab
          .button(/^Switch off/)
          .first()
          .click(),
      )
    ).kind,
    "conflict",
  );

  const ward = await open(t, {
    name: "ward.csv",
    csv: readFileSync("examples/month/ward.csv", "utf8"),
  });
  await ward.tab.button("Go through them").click();
  await ward.tab.choose(/^Is this a rule/, "A rule");
  await ward.tab.choose(/^Is this a rule/, "A wish", 1);
  await ward.tab.checkAccessibility();
  await ward.tab.button("Save these answers").click();
  await ward.tab.sees("Your rules (2)");
});
