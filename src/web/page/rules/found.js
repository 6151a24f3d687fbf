// The rules that the user's own tables keep, as one list to tick.

import { button, counted, el, menu, whenPointed } from "../dom.js";
import { confirmDone } from "../notices.js";

/** @import { Found } from "../types.js" */
/** @import { Context } from "../workspace.js" */

/** @type {[string, string][]} */
const CHOICES = [
  ["Not sure", "skip"],
  ["A rule", "yes"],
  ["A wish", "wish"],
  ["Neither", "no"],
];

export class FoundList {
  /**
   * @param {Context} context
   * @param {Found[]} found
   * @param {() => void} close
   */
  constructor({ board, conversation }, found, close) {
    /** @type {Map<Found, string>} */
    const answers = new Map();
    const items = found.map((rule) => {
      const { text, cases, exceptions, cells } = rule;
      const note =
        exceptions > 0
          ? `True but for ${exceptions} of ${counted(cases, "case")}.`
          : `True in ${cases === 1 ? "the one case" : `all ${counted(cases, "case")}`}.`;
      const choice = menu(`Is this a rule? ${text}`, CHOICES, "skip", (answer) =>
        answers.set(rule, answer),
      );
      const item = el(
        "li",
        {},
        el("p", {}, el("span", { class: "item-text" }, text), el("span", { class: "muted" }, note)),
        choice,
      );
      whenPointed(item, (isPointed) => board.glimpse(isPointed ? { cells } : null));
      return item;
    });
    const save = async () => {
      const ticks = [...answers]
        .filter(([, answer]) => answer !== "skip")
        .map(([{ form }, answer]) => ({ form, answer }));
      if (ticks.length > 0 && !(await conversation.send({ ticks }))) return;
      close();
      if (ticks.length > 0)
        confirmDone(`${counted(ticks.length, "answer")} saved.`, [
          "Undo",
          () => conversation.undo(),
        ]);
    };
    this.prompt = el(
      "div",
      {},
      el("h1", { tabindex: -1 }, "Patterns in your tables"),
      el("p", { class: "muted" }, "Some may be rules, and some just chance. Say which you mean."),
    );
    this.dock = el(
      "div",
      {},
      el(
        "div",
        { class: "row" },
        button("Save these answers", save, { class: "button primary" }),
        button("Not now", close),
      ),
    );
    this.side = el(
      "aside",
      { class: "panel", "aria-label": "Patterns" },
      el("ul", { class: "items found" }, ...items),
    );
  }

  render() {}

  leave() {}
}
