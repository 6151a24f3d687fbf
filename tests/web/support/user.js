// A user who knows some rules, and answers the page by what it shows.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { TACIT } from "./server.js";

/** Whether two MiniZinc models have the same solutions. */
export function sameSolutions(server, ...models) {
  const paths = models.map((model, place) => {
    const path = join(server.folder, `model-${place}.mzn`);
    writeFileSync(path, model);
    return path;
  });
  const { status, stderr } = spawnSync(TACIT, ["compare", ...paths], { encoding: "utf8" });
  assert(status === 0 || status === 1, stderr);
  return status === 0;
}

/** Whether the values on show already have a repeat. */
export function hasRepeat(values) {
  const shown = values.filter((value) => value !== undefined);
  return new Set(shown).size < shown.length;
}

/** Whether the values on show already rule out a count of `value` from `least` to `most`. */
export function countIsOff(values, value, least, most) {
  const count = (wanted) => values.filter((other) => other === wanted).length;
  return count(value) > most || count(value) + count(undefined) < least;
}

export class User {
  /**
   * `target` is a MiniZinc model of the rules. Each of `rules` is {words, isBroken(values)}, where
   * `values` are by the cells' titles. A rule without words is never given as a reason.
   */
  constructor(tab, server, target, rules) {
    Object.assign(this, { tab, server, target, rules });
  }

  /** Does all that an answer needs but the last click, and returns the button for that. */
  async prepare({ kind, values }) {
    const { tab, server, target } = this;
    const answer = (verdict) => tab.page.locator(`.answer.${verdict}`);
    if (kind === "rule") {
      const { step } = await server.step(tab.session);
      return answer(
        sameSolutions(server, target, `${target}\nconstraint ${step.rule};`) ? "yes" : "no",
      );
    }
    const verdicts = await Promise.all(this.rules.map(({ isBroken }) => isBroken(values)));
    const broken = this.rules[verdicts.indexOf(true)];
    if (!broken?.words) return answer(broken ? "no" : "yes");
    await tab.page.locator("#reason").fill(broken.words);
    const reading = tab.page.locator(".teach .reading:not(.outdated) button");
    await reading.waitFor();
    return reading;
  }

  /** Answers questions until `isEnough` or an ending, and returns the step on show. */
  async converse(isEnough = () => false) {
    let step = await this.tab.step();
    for (
      let count = 0;
      ["example", "rule"].includes(step.kind) && !(await isEnough(count, step));
      count++
    ) {
      assert(count < 300, "The questions do not end.");
      await (await this.prepare(step)).click();
      step = await this.tab.step(step);
    }
    return step;
  }
}
