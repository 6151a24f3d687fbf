// How long after a click the page shows the next question. From the project's root:
//
//     node bench/page.js [EXAMPLE [RUNS]]
//
// A simulated user answers in headless Chromium, once giving reasons and once only yes and no. The
// clock runs in the page, from the click's event to the end of the frame that draws the next step.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { launch, Tab } from "../tests/web/support/browser.js";
import { Server } from "../tests/web/support/server.js";
import { User } from "../tests/web/support/user.js";

const [example = "everyday/ward", runs = "1"] = process.argv.slice(2);
const MAX_CLICKS = 100;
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

const server = await new Server().start();
const browser = await launch();
try {
  console.log(`| ${example} | Clicks | Median | 95% | Slowest |\n|---|---|---|---|---|`);
  for (const givesReasons of [true, false]) {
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
} finally {
  await browser.close();
  await server.dispose();
}
