// Things that cannot all hold, each with a way to take it back.

import { el } from "../dom.js";
import { answerItem, ruleItem } from "../panel/items.js";

/** @import { Board } from "../board/board.js" */
/** @import { Step } from "../types.js" */
/** @import { Context } from "../workspace.js" */

/**
 * Shows the latest example in the clash, and marks the cells that all of its rules are about.
 * @param {Board} board
 * @param {NonNullable<Step["clash"]>} clash
 */
export function showClash(board, { answers, rules }) {
  const [first = [], ...scopes] = [...answers, ...rules].flatMap(({ cells }) =>
    cells ? [new Set(cells)] : [],
  );
  board.show(answers.filter(({ values }) => values).at(-1)?.values ?? {});
  board.light({
    cells: [...first].filter((cell) => scopes.every((scope) => scope.has(cell))),
    isFault: true,
  });
}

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
