// A rule or an answer as an item of a list. Pointing at one lights its cells, and never changes what
// the board holds: an old table opens in a dialog.

import { Board } from "../board/board.js";
import { button, counted, dialog, el, menu, whenPointed } from "../dom.js";
import { confirmDone } from "../notices.js";
import { STRENGTHS } from "../rules/strength.js";

/** @import { Child } from "../dom.js" */
/** @import { Answer, Form, Rule } from "../types.js" */
/** @import { Context } from "../workspace.js" */

/** @type {Record<string, string>} */
const ORIGINS = {
  given: "Came with the table",
  "refused-example": "You said no to just this",
  deduced: "Follows from your answers",
  tested: "Tested with examples, not confirmed",
  open: "No answer speaks against it",
};

const VERDICTS = { yes: "You said yes to", no: "You said no to", skip: "You were not sure of" };

/**
 * @param {string} label
 * @param {string} subject
 * @param {() => unknown} action
 */
function act(label, subject, action) {
  return button(label, action, { class: "button quiet", "aria-label": `${label}: ${subject}` });
}

/**
 * @param {Board} board
 * @param {{text: string, note?: string, cells?: string[], isFault?: boolean}} content
 * @param {...Child} actions
 */
export function item(board, { text, note, cells, isFault }, ...actions) {
  const element = el(
    "li",
    { tabindex: actions.some(Boolean) ? -1 : 0 },
    el(
      "p",
      {},
      el("span", { class: "item-text" }, text),
      note && el("span", { class: "muted" }, note),
    ),
    actions.some(Boolean) && el("div", { class: "actions" }, ...actions),
  );
  if (cells)
    whenPointed(element, (isPointed) => board.glimpse(isPointed ? { cells, isFault } : null));
  return element;
}

/**
 * @param {Context} context
 * @param {Rule} shown
 */
export function ruleItem({ board, conversation, rules, editRule }, shown) {
  const rule =
    conversation.state.rules.find(
      (known) => known.rule === shown.rule && known.wish === shown.wish,
    ) ?? shown;
  const { text, form, words, basis } = rule;
  /** @type {[string, any][]} */
  const strengths =
    typeof form.wish === "number" ? [...STRENGTHS, [`Weight ${form.wish}`, form.wish]] : STRENGTHS;
  const element = item(
    board,
    {
      text: text.replace(/ \(A wish of [^)]*\)$/, ""),
      note: words ? `“${words}”` : ORIGINS[basis ?? ""],
      cells: shown.cells,
    },
    menu(`How firm: ${text}`, strengths, form.wish, (wish) => rules.weigh(rule, wish)),
    act("Edit", text, () => editRule({ form, replaces: rule })),
    act("Switch off", text, () => rules.switchOff(rule)),
    act("Withdraw", text, () => rules.withdraw(rule)),
  );
  element.classList.toggle("wish", Boolean(rule.wish));
  return element;
}

/**
 * @param {Context} context
 * @param {{form: Form, text: string}} rule
 */
export function restingItem({ board, rules }, { form, text }) {
  return item(
    board,
    { text },
    act("Switch on", text, () => rules.switchOn(form)),
    act("Forget", text, () => rules.forget(form)),
  );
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
export function answerItem({ board, conversation, meaning }, answer) {
  const { number, values, words, cells } = answer;
  const text = answerText(answer, board.cells.size);
  const note = `Answer ${number}${words ? `: “${words}”` : ""}`;
  const withdraw = async () => {
    if (await conversation.reply({ withdraw: { answer: number } }))
      confirmDone(`Answer ${number} is withdrawn.`, ["Undo", () => conversation.undo()]);
  };
  const look = () => {
    const old = new Board(meaning.layout);
    dialog(`Answer ${number}: ${text}`, old.element).classList.add("wide");
    old.show(values ?? {});
  };
  return item(
    board,
    { text, note, cells },
    values && act("Look", text, look),
    act("Withdraw", text, withdraw),
  );
}
