// Starting: the form, files, and the cards of saved sessions.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sharedBrowser } from "./support/browser.js";
import { serve } from "./support/server.js";

const openTab = sharedBrowser();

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
      assert(presses < 60, `Tab never reaches ${locator}`);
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
  const typed = {
    Name: "Desk",
    "Each row is a…": "Person",
    "List the rows": "Anna, José",
    "Each column is a…": "Day",
    "List the columns": "Mon-Wed",
    "Each cell holds a…": "Duty",
    "List the choices": "phones, email, off",
  };
  for (const [label, text] of Object.entries(typed)) {
    await tabTo(tab.page.getByRole("textbox", { name: label, exact: true }));
    await keyboard.insertText(text);
  }
  await tab.checkAccessibility();
  await tab.page.reload();
  await activate(tab.button("Start"));
  await keyboard.press("Enter");

  const first = await tab.step();
  assert.equal((await server.call("home")).sessions.length, 1);
  await tab.after(() => keyboard.press("d"));
  assert.deepEqual(await tab.after(() => keyboard.press("u")), first);

  await tabTo(tabStop);
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await keyboard.press(key);
  const shown = first.values["José Tue"];
  await keyboard.type(`must not be ${shown.slice(0, 2)}`);
  await tab.page.getByRole("option", { name: shown }).waitFor();
  await keyboard.press("Tab");
  assert.equal(await tab.page.locator("#reason").inputValue(), `José Tue must not be ${shown} `);
  await keyboard.press("Enter");
  await tab.page.locator(".reading button:focus").waitFor();
  assert.deepEqual(await tab.marked("fault"), ["José Tue"]);
  await tab.checkAccessibility();
  await tab.after(() => keyboard.press("Enter"));
  await tabTo(tab.page.locator(".rules button").last());
  assert.deepEqual(await tab.marked("lit"), ["José Tue"]);

  await activate(link("Your roster"));
  await tab.phase("solved");
  await tabTo(tabStop);
  await keyboard.press("Home");
  const wanted = (await tab.values())["Anna Mon"] === "off" ? "email" : "off";
  await keyboard.press(wanted[0]);
  await tab.sees("1 pinned");
  await tab.phase("solved");
  await activate(tab.button("Download…"));
  const [file] = await Promise.all([
    tab.page.waitForEvent("download"),
    activate(tab.button("As CSV")),
  ]);
  assert.equal(file.suggestedFilename(), "Desk (filled in).csv");
  assert.equal((await tab.values())["Anna Mon"], wanted);
});

test("a file that cannot be read says why, and a model may come with its data", async (t) => {
  const server = await serve(t);
  const tab = await openTab(t, server.address);
  const files = [
    ["roster.xlsx", "PK\x03\x04", "roster.xlsx"],
    ["quote.csv", 'Name,Mon\n"Anna,off\n', "quote.csv, line 2:"],
    ["typo.mzn", "var 1..3: x;\nconstraint y > 1;", "typo.mzn, line 2, column 12:"],
    ["sizes.dzn", "n = 3;", "together with its .mzn"],
  ];
  for (const [name, content, message] of files) {
    await tab.dropFiles({ [name]: content });
    await tab.sees(message);
  }
  await tab.dropFiles({
    "letter.txt": "Dear all,\nthe rota for March is late.\nBest wishes,\nPat\n",
  });
  await tab.page.getByRole("heading", { name: /your table\?/ }).waitFor();
  assert.deepEqual((await server.call("home")).sessions, []);

  await tab.page.getByRole("link", { name: "Choose another file" }).click();
  await tab.dropFiles({ "sizes.dzn": "n = 3;", "row.mzn": "int: n; array[1..n] of var 1..2: x" });
  await tab.step();
  assert.equal(await tab.page.locator(".cell").count(), 3);
});

test("a click changes a part of the sheet, and what is filled in can be fixed entries", async (t) => {
  const server = await serve(t);
  const tab = await openTab(t, server.address);
  const sheet =
    "\ufeffName;Mon;Tue;Wed\r\nJosé;early;;off\r\nO'Neil;off;early;\r\nTemp;early;off;off\r\n";
  await tab.chooseFile("Choose a file", "week.csv", sheet);
  await tab.page.getByRole("cell", { name: "Temp" }).click();
  await tab.button("Row 4 is: Leave it out").click();
  await tab.page.locator("td.part-x", { hasText: "Temp" }).waitFor();
  await tab.page.getByLabel(/^Fixed entries/).check();
  await tab.button("Yes, this is my table").click();
  await tab.step();

  await tab.go("Your table");
  await tab.chooseFile(
    "A good table from the past",
    "more.csv",
    "Name,Mon,Tue,Wed\nJosé,off,early,off\nO'Neil,early,off,off\n",
  );
  await tab.sees("1 good table added from more.csv.");
  await tab.go("Your roster");
  await tab.sees("2 cells to fill");
  assert.equal((await tab.marked("pinned")).length, 4);
  await tab.button("Make a roster").click();
  await tab.phase("solved");
  assert.match(
    (await tab.download("As CSV")).text,
    /^Name.Mon.Tue.Wed\r?\nJosé.early.*\r?\nO'Neil.(off)?.early/,
  );
});

test("sessions can be told apart, renamed, copied and deleted, also when damaged", async (t) => {
  const server = await serve(t);
  const { session } = await server.call("create", {
    example: "everyday/ward",
    label: { changed: 1e9 },
  });
  writeFileSync(join(server.folder, "tacit", "web", "broken.tacit"), "not a session");
  const tab = await openTab(t, `${server.address}#session/${session}`);
  await tab.step();
  await tab.page.getByRole("link", { name: /back to the start/ }).click();
  await tab.sees("7 days by 3 shifts, 0 rules");
  await tab.sees("2001");

  await tab.button("Rename Ward roster").click();
  await tab.page.keyboard.type("Week 1");
  await tab.page.keyboard.press("Enter");
  await tab.button("Copy Week 1").click();
  await tab.sees("Week 1 (copy)");
  await tab.checkAccessibility();
  tab.page.on("dialog", (dialog) => dialog.accept());
  for (const title of ["broken", "Week 1"]) {
    await tab.button(`Delete ${title}`).click();
    await tab.button(`Delete ${title}`).waitFor({ state: "detached" });
  }
  await tab.page.getByRole("link", { name: "Week 1 (copy)" }).click();
  await tab.step();
});
