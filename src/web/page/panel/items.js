// A rule or an answer as an item of a list: pointing shows it on the board, and it can be withdrawn.

import { button, counted, el, whenPointed } from "../dom.js";

/** @import { Board, Glimpse } from "../board/board.js" */
/** @import { Answer, Rule } from "../types.js" */
/** @import { Context } from "../workspace.js" */

/** @type {Record<string, string>} */
const ORIGINS = {
  given: "From the problem file",
  confirmed: "You confirmed it",
  "refused-example": "You said no to just this",
  deduced: "Follows from your answers",
  tested: "Tested with examples, not confirmed",
  open: "No answer speaks against it",
};

const VERDICTS = { yes: "You said yes to", no: "You said no to", skip: "You were not sure of" };

/**
 * @param {Board} board
 * @param {{text: string, note: string | undefined, glimpse: Glimpse}} content
 * @param {(() => unknown) | null} withdraw
 */
function item(board, { text, note, glimpse }, withdraw) {
  const element = el(
    "li",
    { tabindex: withdraw ? -1 : 0 },
    el(
      "p",
      {},
      el("span", { class: "item-text" }, text),
      note && el("span", { class: "muted" }, note),
    ),
    withdraw &&
      button("Withdraw", withdraw, { class: "button quiet", "aria-label": `Withdraw: ${text}` }),
  );
  whenPointed(element, (isPointed) => board.glimpse(isPointed ? glimpse : null));
  return element;
}

/**
 * @param {Context} context
 * @param {Rule} rule
 */
export function ruleItem({ board, conversation }, { rule, text, cells, ...origin }) {
  const { words, basis } = conversation.state.rules.find((known) => known.rule === rule) ?? origin;
  const note = words ? `“${words}”` : ORIGINS[basis ?? ""];
  const withdraw = () => conversation.send({ withdraw: { rule } });
  return item(board, { text, note, glimpse: { cells } }, basis === "given" ? null : withdraw);
}

/**
 * @param {Answer} answer
 * @param {number} cellCount
 */
function answerText({ answer, values, text = "", source }, cellCount) {
  if (!values) return answer === "yes" ? text : `${VERDICTS[answer]}: ${text}`;
  if (source) return `A table from ${source}.`;
  const shown = Object.keys(values).length;
  return `${VERDICTS[answer]} ${shown === cellCount ? "a whole table" : `a part with ${counted(shown, "cell")}`}.`;
}

/**
 * @param {Context} context
 * @param {Answer} answer
 */
export function answerItem({ board, conversation }, answer) {
  const { number, values, words, cells } = answer;
  const text = answerText(answer, board.cells.size);
  const note = `Answer ${number}${words ? `: “${words}”` : ""}`;
  const withdraw = () => conversation.reply({ withdraw: { answer: number } });
  return item(board, { text, note, glimpse: { values, cells } }, withdraw);
}
