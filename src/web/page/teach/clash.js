// Things that cannot all hold, each with a way to take it back.

import { el } from "../dom.js";
import { answerItem, ruleItem } from "../panel/items.js";

/** @import { Step } from "../types.js" */
/** @import { Context } from "../workspace.js" */

/**
 * @param {Context} context
 * @param {NonNullable<Step["clash"]>} clash
 */
export function clashList(context, { answers, rules }) {
  const answered = new Set(answers.map(({ rule }) => rule));
  return el(
    "ul",
    { class: "items clash", "aria-label": "What clashes" },
    ...answers.map((answer) => answerItem(context, answer)),
    ...rules.filter(({ rule }) => !answered.has(rule)).map((rule) => ruleItem(context, rule)),
  );
}
