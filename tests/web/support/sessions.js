// Sessions that are ready for a test, and a tab on them.

import { readFileSync } from "node:fs";
import { serve } from "./server.js";

export const WARD_FORMS = readFileSync("tests/model/forms/month-ward.jsonl", "utf8")
  .trim()
  .split("\n")
  .map(JSON.parse);

/** `from` is as for the call `create`, or else MiniZinc. */
export function opener(openTab) {
  return async (t, from, { place = "", forms = [], ...options } = {}) => {
    const server = await serve(t);
    const request = typeof from === "string" ? { name: "problem.mzn", minizinc: from } : from;
    const { session } = await server.call("create", request);
    for (const tell of forms) await server.call("step", { session, line: { tell } });
    const tab = await openTab(t, `${server.address}#session/${session}/${place}`, options);
    await (place ? tab.page.locator("h1").waitFor() : tab.step());
    const answers = async () => (await server.call("view", { session, name: "answers" })).answers;
    return { server, tab, answers };
  };
}
