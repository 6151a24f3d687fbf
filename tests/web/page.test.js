// The page's parts, one at a time.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, sharedBrowser } from "./support/browser.js";
import { serve } from "./support/server.js";

const openTab = sharedBrowser();

async function openExample(t, example, options) {
  const server = await serve(t);
  const { session } = await server.call("create", { example });
  const tab = await openTab(t, `${server.address}#session/${session}`, options);
  await tab.step();
  return { server, tab };
}

async function openProblem(t, minizinc, place = "") {
  const server = await serve(t);
  const { session } = await server.call("create", { name: "problem.mzn", minizinc });
  return { server, tab: await openTab(t, `${server.address}#session/${session}${place}`) };
}

test("the keyboard alone goes from the form to a download", async (t) => {
  const server = await serve(t);
  const tab = await openTab(t, server.address);
  const { keyboard } = tab.page;
  const tabTo = async (locator) => {
    await locator.waitFor();
    for (
      let presses = 0;
      !(await locator.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      assert(presses < 40, `Tab never reaches ${locator}`);
      await keyboard.press("Tab");
    }
  };
  const activate = async (locator) => {
    await tabTo(locator);
    await keyboard.press("Enter");
  };
  const link = (name) => tab.page.getByRole("link", { name, exact: true });
  const tabStop = tab.page.locator('.cell[tabindex="0"]');

  await link("Describe a table").waitFor();
  await tab.checkAccessibility();
  await activate(link("Describe a table"));
  await activate(tab.button("Start"));
  await tab.sees("List the rows.");
  await tabTo(tab.page.getByLabel("Name", { exact: true }));
  for (const text of [
    "Desk",
    "Person",
    "Anna, José",
    "Day",
    "Mon-Wed",
    "Duty",
    "phones, email, off",
  ]) {
    await keyboard.insertText(text);
    await keyboard.press("Tab");
  }
  await tab.checkAccessibility();
  await keyboard.press("Enter");

  const first = await tab.step();
  await tab.after(() => keyboard.press("d"));
  assert.deepEqual(await tab.after(() => keyboard.press("u")), first);

  await tabTo(tabStop);
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await keyboard.press(key);
  const shown = first.values["José Tue"];
  await keyboard.type(`must not be ${shown.slice(0, 2)}`);
  await tab.page.getByRole("option", { name: shown }).waitFor();
  await tab.page.locator(".teach .readings p").waitFor();
  await keyboard.press("Tab");
  assert.equal(await tab.page.locator("#reason").inputValue(), `José Tue must not be ${shown} `);
  await keyboard.press("Enter");
  await tab.page.locator(".reading button:focus").waitFor();
  assert.deepEqual(await tab.marked("fault"), ["José Tue"]);
  await tab.checkAccessibility();
  await tab.after(() => keyboard.press("Enter"));
  await tab.after(() => keyboard.press("y"));
  await tabTo(tab.page.locator(".rules button").last());
  assert.deepEqual(await tab.marked("lit"), ["José Tue"]);

  await activate(link("Fill in"));
  await tab.phase("solved");
  await tabTo(tabStop);
  await keyboard.press("Home");
  const wanted = (await tab.values())["Anna Mon"] === "off" ? "email" : "off";
  await keyboard.press(wanted[0]);
  await activate(tab.button("Fill in the rest"));
  await tab.phase("solved");
  const [file] = await Promise.all([tab.page.waitForEvent("download"), keyboard.press("Enter")]);
  assert.equal(file.suggestedFilename(), "Desk (filled in).csv");
  assert.equal((await tab.values())["Anna Mon"], wanted);
});

test("changed cells are marked, and an answer from a stale tab is refused", async (t) => {
  const { server, tab } = await openExample(t, "everyday/ward");
  const stale = await openTab(t, tab.page.url());
  const first = await stale.step();
  const second = await tab.after(() => tab.button("Don’t know").dblclick());
  const changed = Object.keys(second.values).filter(
    (cell) => cell in first.values && first.values[cell] !== second.values[cell],
  );
  assert.deepEqual(await tab.marked("changed"), changed);

  assert.equal((await stale.after(() => stale.button("Yes").click())).id, second.id);
  await stale.sees("moved on in another tab");
  const { answers } = await server.call("view", { session: tab.session, name: "answers" });
  assert.deepEqual(
    answers.map(({ answer }) => answer),
    ["skip"],
  );
  await stale.checkAccessibility();
});

test("a part shows only its cells, and a sentence typed outside the box answers nothing", async (t) => {
  const { server, tab } = await openExample(t, "everyday/ward");
  await tab.page.keyboard.type("Ben and Andy");
  assert.equal((await server.step(tab.session)).progress.answers, 0);
  let step = await tab.step();
  while (step.kind !== "example" || Object.keys(step.values).length === 21)
    step = await tab.after(() => tab.button("No").click());
  await tab.sees("Is this OK so far?");
  const asked = (await server.step(tab.session)).step.values;
  assert.deepEqual(Object.values(step.values), Object.values(asked));
  assert.equal((await tab.marked("blank")).length, 21 - Object.keys(asked).length);
});

test("another reading is one click away, and a sentence with none says so", async (t) => {
  const { tab } = await openExample(t, "everyday/ward");
  await tab.page.locator("#reason").fill("Good morning!");
  await tab.page.locator(".teach .readings p", { hasNotText: "In your own words" }).waitFor();
  assert.equal(await tab.page.locator(".reading").count(), 0);

  await tab.button("Add a rule").click();
  await tab.page.locator("#new-rule").fill("Anna has three nights");
  const other = tab.page.locator(".other-reading").first();
  const text = (await other.textContent()).replace("Or: ", "");
  await other.click();
  await tab.after(() => tab.button("Add this rule").click());
  assert.deepEqual(await tab.rules(), [text]);
});

test("a clash offers each side for withdrawal, on a phone too", async (t) => {
  const { tab } = await openExample(t, "everyday/wedding", { viewport: PHONE });
  for (const rule of ["seat[Ada] = 1", "seat[Gus] = 2", "seat[Ada] = 3"]) await tab.addRule(rule);
  await tab.sees("These cannot all be right");
  assert.equal(await tab.page.locator(".clash li").count(), 2);
  assert.deepEqual(await tab.marked("fault"), ["Ada"]);
  await tab.page.getByText("Your answers", { exact: true }).click();
  await tab.checkAccessibility();
  const step = await tab.after(() =>
    tab.page.locator(".clash li", { hasText: "= 1" }).getByRole("button").click(),
  );
  assert.equal(step.kind, "example");

  await tab.page.locator(".rules li", { hasText: "Gus" }).hover();
  assert.deepEqual(await tab.marked("lit"), ["Gus"]);
  await tab.after(() => tab.page.locator(".rules").getByRole("button", { name: /Gus/ }).click());
  assert.match((await tab.rules()).join("|"), /^[^|]*Ada.*3[^|]*$/);
});

test("browsing visits each solution once, and pins outlast the server", async (t) => {
  const { server, tab } = await openProblem(
    t,
    "array[1..2] of var 1..2: x; var bool: late; constraint x[1] != x[2];",
    "/table",
  );
  const seen = new Set();
  for (let place = 1; place <= 4; place++) {
    await tab.sees(`Table ${place}.`);
    await tab.phase("solved");
    seen.add(JSON.stringify(await tab.values()));
    await tab.button("Next").click();
  }
  await tab.sees("Table 4 of 4. There are no others.");
  assert.equal(seen.size, 4);
  await tab.button("Previous").click();
  await tab.sees("Table 3 of 4.");
  await tab.sees("From the problem file");
  assert.equal(await tab.page.locator(".rules button").count(), 0);

  await tab.cell("late").click();
  await tab.button("Pin").click();
  await tab.checkAccessibility();
  const { session } = tab;
  const values = await tab.values();
  await server.stop("SIGKILL");
  await server.start();
  await tab.page.goto(`${server.address}#session/${session}/table`);
  await tab.phase("solved");
  assert.deepEqual([await tab.values(), await tab.marked("pinned")], [values, ["late"]]);
});

test("a session that version 0.1 saved opens, and an edit changes few other cells", async (t) => {
  const server = await serve(t);
  cpSync("tests/web/saved/0.1", join(server.folder, "tacit", "web"), { recursive: true });
  const tab = await openTab(t, server.address);
  await tab.page.getByRole("link", { name: "Workshop jobs" }).click();
  await tab.step();
  await tab.page.getByText("Ideas for this example").click();
  await tab.button("Welding must start by 6.").click();
  await tab.after(() => tab.button("Add this rule").click());
  await tab.page.getByRole("link", { name: "Fill in", exact: true }).click();
  await tab.phase("solved");
  const saved = {
    cutting: "1",
    welding: "2",
    sanding: "3",
    painting: "4",
    inspection: "5",
    packing: "16",
  };
  assert.deepEqual([await tab.values(), await tab.marked("pinned")], [saved, ["packing"]]);

  await tab.cell("cutting").click();
  await tab.page.getByRole("combobox", { name: "Value" }).selectOption("4");
  await tab.button("Fill in the rest").click();
  await tab.phase("solved");
  assert.deepEqual(await tab.marked("changed"), ["painting"]);
});

test("a slow question can be stopped, and a slow search cancelled", async (t) => {
  // That 14 pigeons do not fit in 13 holes takes a SAT solver far longer than any test, and llmacq
  // sets it no limit.
  const server = await serve(t);
  await server.adopt(
    "pigeons",
    `array[1..14, 1..13] of var bool: x;
    constraint forall(p in 1..14)(exists(h in 1..13)(x[p, h]));
    constraint forall(h in 1..13, p, q in 1..14 where p < q)(not x[p, h] \\/ not x[q, h]);`,
    "--algorithm=llmacq",
  );
  const tab = await openTab(t, `${server.address}#session/pigeons`);
  await tab.button("Stop").click();
  await tab.sees("Paused");
  await tab.page.getByRole("link", { name: "Fill in a table" }).click();
  await tab.page.getByRole("progressbar", { name: "Searching" }).waitFor();
  const [reply] = await Promise.all([
    tab.page.waitForResponse(/api\/solve$/),
    tab.button("Cancel").click(),
  ]);
  assert.equal(reply.status(), 503);
  await tab.phase("unchecked");
  await tab.page.getByRole("link", { name: "Teach" }).click();
  await tab.button("Carry on with the questions").click();
  await tab.button("Stop").waitFor();
});

test("a file that cannot be read says why, and one as Excel saves it works", async (t) => {
  const server = await serve(t);
  const tab = await openTab(t, server.address);
  const files = [
    ["roster.xlsx", "PK", "is not a CSV file"],
    ["latin.csv", Buffer.from("Name,Mon\nJos\xe9,off\n", "latin1"), "latin.csv is not UTF-8"],
    ["wide.csv", Buffer.from("Name,Mon\nAnna,off\n", "utf16le"), "wide.csv is not UTF-8"],
    ["quote.csv", 'Name,Mon\n"Anna,off\n', "quote.csv, line 2:"],
    ["typo.mzn", "var 1..3: x;\nconstraint y > 1;", "typo.mzn, line 2, column 12:"],
  ];
  for (const [name, content, message] of files) {
    await tab.dropFile(name, content);
    await tab.sees(message);
  }
  assert.deepEqual((await server.call("home")).sessions, []);

  const buffer = Buffer.from("\ufeffName;Mon;Tue\r\nJosé;early;off\r\nAnna;off;early\r\n");
  const [chooser] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    tab.button("Choose a file").click(),
  ]);
  await chooser.setFiles({ name: "week.csv", mimeType: "text/csv", buffer });
  await tab.step();
  assert.deepEqual(await tab.page.getByRole("rowheader").allTextContents(), ["José", "Anna"]);

  await tab.page.getByText("Your answers", { exact: true }).click();
  const another = Buffer.from("Name,Mon,Tue\nJosé,off,early\nAnna,early,off\n");
  await tab.page.setInputFiles(".panel [type=file]", {
    name: "more.csv",
    mimeType: "text/csv",
    buffer: another,
  });
  await tab.page.getByText("A table from more.csv.").hover();
  assert.equal((await tab.values())["José Tue"], "early");

  await tab.page.getByRole("link", { name: /back to the start/ }).click();
  tab.page.once("dialog", (dialog) => dialog.accept());
  await tab.button("Delete week").click();
  await tab.button("Delete week").waitFor({ state: "detached" });
  assert.deepEqual((await server.call("home")).sessions, []);
});

test("the hospital's month fits a laptop, and does not widen a phone's page", async (t) => {
  const { tab } = await openExample(t, "large/hospital");
  const overflows = (selector) =>
    tab.page.$eval(selector, (element) => [
      element.scrollWidth > element.clientWidth,
      element.scrollHeight > element.clientHeight,
    ]);
  await tab.page.locator(".legend").waitFor();
  assert.equal(await tab.page.locator(".cell").count(), 840);
  assert.deepEqual(await overflows("html"), [false, false]);
  assert.deepEqual(await overflows(".board"), [false, false]);
  await tab.page.setViewportSize(PHONE);
  assert.equal((await overflows("html"))[0], false);
});
