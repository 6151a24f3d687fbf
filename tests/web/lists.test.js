// Jobs that start from a list.

import { test } from "node:test";
import { sharedBrowser } from "./support/browser.js";
import { serve } from "./support/server.js";

const openTab = sharedBrowser();

test("a typed guest list ends as a drawn plan and a list by name", async (t) => {
  const server = await serve(t);
  const tab = await openTab(t, server.address);
  const { page } = tab;
  await page.getByRole("link", { name: "A seating plan", exact: true }).click();
  await page.getByRole("checkbox", { name: "Nobody is alone at a table" }).check();
  await tab.checkAccessibility();
  await tab.button("Start with these rules").click();
  await page.waitForURL(/#session/);
  await page.goto(`${page.url().replace(/(#session\/[^/]+).*/, "$1")}/table`);
  await tab.button("Other views…").click();
  await page.getByRole("img", { name: "The seating plan" }).evaluate((image) => image.decode());
  await page.getByRole("combobox", { name: "Show by" }).selectOption("name");
  await page.getByRole("row", { name: /^Ada Apple Top \d$/ }).waitFor();
});
