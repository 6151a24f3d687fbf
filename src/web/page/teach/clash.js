// Things that cannot all hold, each with a way to take it back.

import { button, counted, el } from "../dom.js";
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
export function clashList(context, { answers, rules, against }) {
  const known = new Set(context.conversation.state.rules.map(({ rule }) => rule));
  const listed = new Set(rules.map(({ rule }) => rule).filter((rule) => known.has(rule)));
  const answered = new Set(answers.map(({ rule }) => rule));
  const items = [
    ...answers
      .filter(({ rule }) => !listed.has(rule ?? ""))
      .map((answer) => answerItem(context, answer)),
    ...rules
      .filter(({ rule }) => listed.has(rule) || !answered.has(rule))
      .map((rule) => ruleItem(context, rule)),
  ];
  const keep = () => context.conversation.reply({ withdraw: { against: rules[0].rule } });
  return [
    el(
      "div",
      { class: "clash" },
      el("ul", { class: "items", "aria-label": "What clashes" }, ...items),
    ),
    against &&
      button(
        `Keep the rule, and drop the ${against.length === 1 ? "table that breaks" : `${counted(against.length, "table")} that break`} it`,
        keep,
        { class: "button primary" },
      ),
  ];
}
