// How long after a click the page shows the next question. From the project's root:
//
//     node bench/page.js [EXAMPLE [RUNS]]
//
// A simulated user answers in headless Chromium, once giving reasons and once only yes and no. The
// clock runs in the page, from the click's event to the end of the frame that draws the next step.
// Then it edits cells of a large roster. With 0 runs, it does only that.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { launch, Tab } from "../tests/web/support/browser.js";
import { Server } from "../tests/web/support/server.js";
import { WARD_FORMS } from "../tests/web/support/sessions.js";
import { User } from "../tests/web/support/user.js";

const [example = "everyday/ward", runs = "1"] = process.argv.slice(2);
const MAX_CLICKS = 100;
const EDITS = 20;
const target = readFileSync(`examples/${example}.mzn`, "utf8");

/** Runs in the page. */
function startClock() {
  const dock = document.querySelector(".teach");
  let clicked = null;
  window.waits = [];
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  const onStep = () => {
    if (!dock.dataset.id || clicked === null) return;
    const start = clicked;
    clicked = null;
    requestAnimationFrame(() => setTimeout(() => window.waits.push(performance.now() - start)));
  };
  new MutationObserver(onStep).observe(dock, { attributeFilter: ["data-id"] });
}

/** The target's rules, each with its first sentence if the user gives reasons. */
function rulesOf(server, session, givesReasons) {
  return [...target.matchAll(/^%: (.*)\n(?:%:.*\n)*constraint (.*);/gm)].map(
    ([, words, sentence]) => ({
      words: givesReasons ? words : undefined,
      isBroken: async () => {
        const read = async (as_reason) =>
          (await server.call("read", { session, sentence, as_reason })).readings;
        const [stated] = await read(false); // as a reason, it may also be read as a complaint
        return (await read(true)).some(
          ({ rule, broken }) => rule === stated.rule && broken.length > 0,
        );
      },
    }),
  );
}

async function converse(browser, server, givesReasons) {
  const { session } = await server.call("create", { example });
  const tab = await Tab.open(browser, `${server.address}#session/${session}`);
  await tab.step();
  await tab.page.evaluate(startClock);
  const user = new User(tab, server, target, rulesOf(server, session, givesReasons));
  const { kind } = await user.converse(async (clicks) => {
    await tab.page.waitForFunction((count) => window.waits.length === count, clicks);
    return clicks === MAX_CLICKS;
  });
  assert.notEqual(kind, "conflict", "The simulated user contradicted itself.");
  await tab.page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
  );
  const waits = await tab.page.evaluate(() => window.waits);
  await tab.close();
  return waits;
}

/** From a click on a value to the end of the frame that shows what the edit breaks. */
async function timeEdits(browser, server) {
  const list = (count, name) => Array.from({ length: count }, (_, index) => name(index + 1));
  const minizinc = `enum Nurse = {${list(150, (n) => `N${n}`)}}; enum Shift = {early, late, night, off};
    enum Day = {${list(31, (d) => `'2027-03-${String(d).padStart(2, "0")}'`)}};
    array[Shift] of int: hours = [8, 8, 10, 0]; array[Nurse, Day] of var Shift: roster;`;
  const { session } = await server.call("create", { name: "large.mzn", minizinc });
  const forms = [
    { each: ["Day", "Shift"], measure: { count: {} }, at_least: 20 },
    { each: ["Nurse", { period: "week" }], measure: { sum: "hours" }, at_most: 40 },
    ...WARD_FORMS.slice(5, 9),
  ];
  for (const tell of forms) await server.call("step", { session, line: { tell } });
  await server.step(session, { answer: "stop" });
  const tab = await Tab.open(browser, `${server.address}#session/${session}/table`);
  await tab.phase("solved");
  const waits = [];
  for (let edit = 0; edit < EDITS; edit++)
    waits.push(
      await tab.page.evaluate(async (place) => {
        const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        document.querySelectorAll(".cell")[place].click();
        await frame();
        const start = performance.now();
        document.querySelector(".choice[aria-pressed=false]").click();
        while (document.querySelector(".report").ariaBusy === "true")
          await new Promise((next) => setTimeout(next));
        await frame();
        return performance.now() - start;
      }, 37 * edit),
    );
  await tab.close();
  waits.sort((a, b) => a - b);
  return `| An edit | ${EDITS} | ${Math.round(waits[EDITS / 2])} ms | ${Math.round(waits.at(-1))} ms |`;
}

const server = await new Server().start();
const browser = await launch();
try {
  console.log(`| ${example} | Clicks | Median | 95% | Slowest |\n|---|---|---|---|---|`);
  for (const givesReasons of Number(runs) > 0 ? [true, false] : []) {
    const waits = [];
    for (let run = 0; run < Number(runs); run++)
      waits.push(...(await converse(browser, server, givesReasons)));
    waits.sort((a, b) => a - b);
    const times = [0.5, 0.95, 1].map(
      (share) => `${Math.round(waits[Math.ceil(share * waits.length) - 1])} ms`,
    );
    console.log(
      `| ${givesReasons ? "With reasons" : "Yes and no only"} | ${waits.length} | ${times.join(" | ")} |`,
    );
  }
  console.log(
    `\n| 150 people by 31 days | Edits | Median | Slowest |\n|---|---|---|---|\n${await timeEdits(browser, server)}`,
  );
} finally {
  await browser.close();
  await server.dispose();
}
