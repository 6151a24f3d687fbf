// The main job, in both browsers: the user's sheet, a fair roster, a sick call, a starter, and the
// next month.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { launch, launchFirefox, Tab } from "./support/browser.js";
import { serve } from "./support/server.js";
import { WARD_FORMS } from "./support/sessions.js";

async function runMonth(server, tab) {
  const february = readFileSync("examples/month/ward.csv", "utf8");
  await tab.dropFiles({ "Ward 4.csv": february });
  await tab.sees("12 nurses by 28 days");
  assert.equal(await tab.page.locator("td.part-c").count(), 12 * 28);
  await tab.checkAccessibility();
  await tab.page.getByLabel(/^Neither/).check();
  await tab.button("Yes, this is my table").click();
  await tab.step();
  for (const tell of WARD_FORMS)
    await server.call("step", { session: tab.session, line: { tell } });
  await tab.sees("Your rules (12)");
  await tab.button("Build a rule from menus").click();
  await tab.button("Fair shares of weekends").click();
  await tab.button("Add this rule").click();
  await tab.sees("Your rules (13)");

  await tab.go("Your roster");
  await tab.page.locator(".finish[data-phase=solved], .waiting .primary:visible").first().waitFor();
  if (await tab.button("Good enough, stop").isVisible())
    await tab.button("Good enough, stop").click();
  await tab.phase("solved");
  const made = await tab.values();
  const hours = { early: 8, late: 8, night: 10, off: 0 };
  const annas = Object.entries(made).filter(([title]) => title.startsWith("Anna "));
  const totals = await tab.page.locator("tbody tr:first-child .total").allTextContents();
  assert(totals.includes(String(annas.reduce((sum, [, shift]) => sum + hours[shift], 0))));
  assert.deepEqual(
    await tab.page.locator("tfoot tr:last-child td").allTextContents(),
    Array(28).fill("1"),
  );
  await tab.checkAccessibility();

  const [sick] = Object.entries(made).find(
    ([title, shift]) => title.endsWith("Tue 16 Feb") && shift === "night",
  );
  await tab.choose("Change only from", "Tue 16 Feb on");
  await tab.cell(sick).click();
  await tab.button("Who else could cover?").click();
  await tab.button("Do this").first().click();
  await tab.sees(`${sick}: night → off`);
  await tab.phase("solved");
  const changed = await tab.marked("changed");
  assert(
    changed.every((title) => Number(/\d+/.exec(title)) >= 16),
    changed.join(),
  );

  const lines = (await tab.download("In a copy of Ward 4.csv")).text.split(/\r?\n/);
  const shown = await tab.values();
  assert.deepEqual(lines.slice(1, 3), february.split(/\r?\n/).slice(1, 3));
  assert.equal(lines[3], ["Anna", 7, 40, ...annas.map(([title]) => shown[title])].join());

  await tab.go("Your table");
  await tab.page.getByLabel("Name of Chloe").fill("Chloé");
  await tab.button("Add a nurse").click();
  await tab.page.keyboard.type("Mo");
  await tab.checkAccessibility();
  await tab.button("Save the changes").click();
  await tab.sees("13 nurses by 28 days");
  await tab.go("Your roster");
  await tab.sees("28 cells to fill");
  assert.equal((await tab.values())["Chloé Mon 1 Feb"], shown["Chloe Mon 1 Feb"]);

  await tab.go("Next period");
  await tab.sees("These are left behind");
  await tab.sees("Dev must not work");
  await tab.checkAccessibility();
  await tab.button("Start the next period").click();
  await tab.sees("March 2027");
  await tab.cell("Mo Wed 31 Mar").waitFor();
  await tab.go("Your rules");
  await tab.sees("Your rules (12)");
}

for (const [name, start] of Object.entries({ Chromium: launch, Firefox: launchFirefox }))
  test(`a month on a ward, in ${name}`, async (t) => {
    if (process.env[name.toUpperCase()] === "none") return t.skip(`there is no ${name}`);
    const server = await serve(t);
    const browser = await start();
    t.after(() => browser.close());
    const tab = await Tab.open(browser, server.address);
    await runMonth(server, tab);
    await tab.close();
  });

test("last month's workbook comes back with next month in it", async (t) => {
  const server = await serve(t);
  const browser = await launch();
  t.after(() => browser.close());
  const tab = await Tab.open(browser, server.address);
  await tab.page.locator("input[type=file]").first().setInputFiles("examples/month/ward.xlsx");
  await tab.button("Yes, this is my table").click();
  await tab.step();
  const box = tab.page.locator("#reason");
  await box.fill("Anna and Ben are seniors");
  await tab.button("That’s right").click();
  await box.fill("Seniors don't work weekends. Nobody works more than five days in a row.");
  await tab.button("Take them one by one").click();
  await tab.sees("seniors group");
  await tab.button("Skip this one").click();
  await tab.sees("at most 5 days in a row");
  await tab.button("Add this rule").click();
  await tab.sees("Your rules (1)");

  await tab.go("Next period");
  await tab.sees("Goes on from the last period");
  await tab.button("Start the next period").click();
  await tab.sees("March 2027");
  await tab.go("Your roster");
  await tab.phase("solved");
  const { bytes } = await tab.download("In a copy of ward.xlsx");
  const file = Buffer.from(bytes).toString("base64");
  const { worksheets } = await server.call("sheet", { name: "copy.xlsx", file });
  assert.deepEqual(
    worksheets.map(({ name }) => name),
    ["Feb 2027", "Key", "Mar 2027"],
  );
  await tab.close();
});
