// The roster: nothing is lost, and nothing changes unasked.

import assert from "node:assert/strict";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, sharedBrowser } from "./support/browser.js";
import { serve } from "./support/server.js";
import { opener, WARD_FORMS } from "./support/sessions.js";

const openTab = sharedBrowser();
const open = opener(openTab);
const WEEK = `enum Nurse = {Ann, Bob, Cy}; enum Day = {Mon, Tue, Wed, Thu}; enum Shift = {day, off};
  array[Nurse, Day] of var Shift: roster;`;
const TWO_A_DAY = { each: ["Day"], measure: { count: {} }, exactly: 2 };

async function set(tab, title, value) {
  await tab.cell(title).click();
  await tab.button(value).click();
  await tab.page.locator(`.cell.pinned[aria-label^="${title}: ${value}"]`).waitFor();
  await tab.page.locator(".finish:not([data-phase=saving], [data-phase=checking])").waitFor();
}

test("edits, pins and earlier rosters outlast a reload, a second tab and the server", async (t) => {
  const { server, tab } = await open(t, WEEK, { place: "table", forms: [TWO_A_DAY] });
  await tab.phase("solved");
  const first = await tab.values();
  await tab.button("Make another").click();
  await tab.sees("changed");
  await tab.phase("solved");
  for (const nurse of ["Ann", "Bob", "Cy"]) await set(tab, `${nurse} Mon`, "day");
  await tab.sees("This roster breaks 1 rule");
  const edited = await tab.values();

  const second = await openTab(t, tab.page.url());
  await second.phase("broken");
  await set(second, "Ann Thu", "off");
  await set(tab, "Bob Wed", "off");
  await tab.page.reload();
  await tab.phase("broken");
  assert.deepEqual(await tab.values(), { ...edited, "Ann Thu": "off", "Bob Wed": "off" });
  assert.equal((await tab.marked("pinned")).length, 5);

  await tab.button("Versions").click();
  await tab.button("Mark as published: Made").click();
  await tab.button("Name: Made").click();
  await tab.page.getByRole("textbox", { name: "Name" }).fill("First try");
  await tab.button("Save").click();
  await tab.checkAccessibility();
  await tab.button("Show: First try").click();
  await tab.sees("“First try”. Published.");
  await tab.phase("solved");

  const { session } = tab;
  await server.stop("SIGKILL");
  await tab.cell("Cy Tue").click();
  await tab.button("Pin").click();
  await tab.sees("was not saved");

  assert.deepEqual(await tab.marked("pinned"), []);
  appendFileSync(join(server.folder, "tacit", "web", `${session}.log`), '{"version": {"id": "tor');
  await server.start();
  await tab.page.goto(`${server.address}#session/${session}/table`);
  await tab.phase("solved");
  assert.deepEqual(await tab.values(), first);
  await tab.button("Redo").click();
  await tab.sees("changed");
  await tab.phase("solved");
});

test("a rule from another tab is checked here, and separate clashes come together", async (t) => {
  const { server, tab } = await open(t, WEEK, { place: "table" });
  await tab.sees("Any roster will do");
  for (const title of ["Ann Mon", "Bob Mon", "Ann Wed", "Cy Wed"]) await set(tab, title, "off");
  await server.call("step", { session: tab.session, line: { tell: TWO_A_DAY } });
  await tab.sees("This roster breaks 1 rule");
  await tab.button("Download…").click();
  await tab.sees("It is saved as it stands.");
  await tab.page.keyboard.press("Escape");
  await tab.button("Mend it with the fewest changes").click();
  await tab.phase("clash");
  assert.deepEqual(await tab.marked("fault"), ["Ann Mon", "Ann Wed", "Bob Mon", "Cy Wed"]);
  await tab.button("Show the roster that breaks the least").click();
  await tab.phase("broken");
  await tab.cell("Ann Tue").click();
  await tab.button("Why not…?").click();
  await tab.page.getByRole("combobox", { name: "Why not" }).selectOption({ index: 1 });
  await tab.sees("It cannot be done");
});

test("every solution is visited once, and typed digits make one number", async (t) => {
  const { tab } = await open(t, "array[1..2] of var 1..2: x; constraint x[1] != x[2];", {
    place: "table",
  });
  await tab.phase("solved");
  await tab.button("Make another").click();
  await tab.sees("2 cells changed");
  await tab.button("Make another").click();
  await tab.sees("You have seen every table");

  const jobs = await open(t, { example: "everyday/workshop" }, { place: "table" });
  await jobs.tab.phase("solved");
  await jobs.tab.cell("cutting").click();
  await jobs.tab.page.keyboard.type("12");
  assert.equal((await jobs.tab.values()).cutting, "12");
  await jobs.tab.phase("solved");
  assert.match((await jobs.tab.download("As CSV")).text, /^cutting,12\r?$/m);
});

test("sessions that earlier versions saved open, and a repair changes few cells", async (t) => {
  const server = await serve(t);
  const shelf = join(server.folder, "tacit", "web");
  cpSync("tests/web/saved/0.1", shelf, { recursive: true });
  const tab = await openTab(t, server.address);
  await tab.page.getByRole("link", { name: "Workshop jobs" }).click();
  await tab.step();
  await tab.go("Your result");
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
  await tab.button("Mend it with the fewest changes").click();
  await tab.sees("painting: 4 →");
  assert.deepEqual(await tab.marked("changed"), ["painting"]);

  cpSync("tests/web/saved/log-1.log", join(shelf, "workshop.log"));
  await tab.page.reload();
  await tab.sees("“Final”. Published.");
  assert.deepEqual(await tab.values(), { ...saved, packing: "9" });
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
  await tab.page.getByRole("link", { name: "Make a table" }).click();
  await tab.page.getByRole("progressbar", { name: "Searching" }).waitFor();
  const [reply] = await Promise.all([
    tab.page.waitForResponse(/api\/solve$/),
    tab.button("Cancel").click(),
  ]);
  assert.equal(reply.status(), 503);
  await tab.phase("empty");
  await tab.go("Your rules");
  await tab.button("Carry on with the questions").click();
  await tab.button("Stop").waitFor();
});

test("a month fits a laptop, a phone and paper, and has a view for one person", async (t) => {
  const { tab } = await open(t, { example: "month/ward" }, { place: "table", forms: WARD_FORMS });
  await tab.phase("solved");
  const overflows = (selector) =>
    tab.page.$eval(selector, (element) => [
      element.scrollWidth > element.clientWidth,
      element.scrollHeight > element.clientHeight,
    ]);
  assert.deepEqual(
    [await overflows("html"), await overflows(".board")],
    [
      [false, false],
      [false, false],
    ],
  );
  assert.match(
    await tab.page.locator(".board").ariaSnapshot(),
    /rowheader "Kim"[^]*button "Kim Wed 3 Feb: off"/,
  );

  await tab.button("One nurse…").click();
  await tab.choose("Who", "Kim");
  const kims = Object.entries(await tab.values()).filter(
    ([title, shift]) => /^Kim/.test(title) && shift !== "off",
  );
  assert.deepEqual(
    await tab.page.locator(".days .chip").allTextContents(),
    kims.map(([, shift]) => shift),
  );
  await tab.checkAccessibility();
  await tab.page.keyboard.press("Escape");
  await tab.page.setViewportSize(PHONE);
  assert.equal((await overflows("html"))[0], false);

  await tab.page.setViewportSize({ width: 703, height: 1000 }); // A4 upright, less its margins
  await tab.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await tab.page.emulateMedia({ media: "print" });
  assert.equal(await tab.page.locator(".printed:visible").count(), 12 * 28);
  assert.equal(await tab.page.locator("button:visible").count(), 0);
  assert.equal((await overflows("html"))[0], false);
});

test("comparisons weigh the wishes", async (t) => {
  const wishes = ["Ann", "Bob", "Cy"].map((Nurse) => ({ none: { Nurse }, wish: "middle" }));
  const { tab } = await open(t, WEEK, { place: "table", forms: [TWO_A_DAY, ...wishes] });
  await tab.sees("wishes not fully met");
  await tab.button("Weigh my wishes…").click();
  await tab.button("The first").click();
  await tab.button("Use my 1 answer").waitFor();
  await tab.checkAccessibility();
  await tab.button("Use my 1 answer").click();
  await tab.sees("Your wishes are weighed");
  await tab.go("Your rules");
  await tab.page
    .locator("option:checked", { hasText: /^Weight/ })
    .first()
    .waitFor({ state: "attached" });
});
