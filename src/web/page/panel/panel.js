// The side panel of the conversation: progress, the live list of rules, and the answers so far.

import { appendPage, button, counted, el, fill, rescueFocus } from "../dom.js";
import { answerItem, restingItem, ruleItem } from "./items.js";
import { modelSetting } from "./model-setting.js";
import { ProgressSummary } from "./progress.js";

/** @import { Found } from "../types.js" */
/** @import { Context } from "../workspace.js" */

export class Panel {
  #context;
  #progress = new ProgressSummary();
  #found = el("div", { class: "offer", hidden: true });
  #heading = el("h2", { tabindex: -1 });
  #rules = el("ul", { class: "items rules" });
  #resting = el("section", { hidden: true });
  #answers = el("ul", { class: "items" });
  #history = el("details", {}, el("summary", {}, "Your answers"), this.#answers);
  /** @type {Set<string> | null} */
  #drawnRules = null;
  #drawnKey = "";
  #foundFor = "";

  /**
   * @param {Context} context
   * @param {(sentence: string) => void} suggest Puts a sentence in the box.
   */
  constructor(context, suggest) {
    this.#context = context;
    this.#history.addEventListener("toggle", () => this.#drawAnswers());
    const hints = context.hints.map((hint) =>
      el(
        "li",
        {},
        button(hint, () => suggest(hint), { class: "hint" }),
      ),
    );
    this.element = el(
      "aside",
      { class: "panel", "aria-label": "What tacit knows" },
      this.#progress.element,
      this.#found,
      this.#heading,
      this.#rules,
      this.#resting,
      hints.length > 0 &&
        el(
          "details",
          {},
          el("summary", {}, "Ideas for this example"),
          el("ul", { class: "hints" }, ...hints),
        ),
      this.#history,
      modelSetting(context.conversation),
    );
  }

  render() {
    const { state } = this.#context.conversation;
    this.#progress.show(state);
    this.#drawRules();
    if (!state.step) return;
    void this.#drawAnswers();
    void this.#drawFound();
  }

  #drawRules() {
    const { rules } = this.#context.conversation.state;
    const { resting } = this.#context.rules;
    const key = JSON.stringify([
      rules.map(({ text, basis, words }) => [text, basis, words]),
      resting,
    ]);
    if (key === this.#drawnKey) return;
    this.#drawnKey = key;
    const known = this.#drawnRules;
    this.#drawnRules = new Set(rules.map(({ rule }) => rule));
    this.#heading.textContent = rules.length > 0 ? `Your rules (${rules.length})` : "Your rules";
    this.#replaceItems(this.#rules, () =>
      appendPage(this.#rules, [...rules].reverse(), (rule) => {
        const item = ruleItem(this.#context, rule);
        item.classList.toggle("fresh", known !== null && !known.has(rule.rule));
        return item;
      }),
    );
    if (rules.length === 0)
      fill(
        this.#rules,
        el("li", { class: "muted none" }, "None yet. They appear here as you answer."),
      );
    this.#resting.hidden = resting.length === 0;
    fill(
      this.#resting,
      el("h2", {}, "Switched off"),
      el(
        "ul",
        { class: "items resting" },
        ...resting.map((rule) => restingItem(this.#context, rule)),
      ),
    );
  }

  async #drawAnswers() {
    if (!this.#history.open) return;
    const answers = await this.#context.conversation.answers();
    this.#replaceItems(this.#answers, () =>
      appendPage(this.#answers, answers.reverse(), (answer) => answerItem(this.#context, answer)),
    );
  }

  // What is found depends on the user's own tables, and on the rules that are known already.
  async #drawFound() {
    const { conversation, showFound } = this.#context;
    const { progress, rules } = conversation.state;
    const key = progress.given ? `${progress.given} ${rules.length}` : "";
    if (key === this.#foundFor) return;
    this.#foundFor = key;
    /** @returns {Promise<Found[]>} */
    const fetch = async () => (await conversation.call("view", { name: "found" })).found;
    const { length } = key ? await fetch() : [];
    this.#found.hidden = length === 0;
    fill(
      this.#found,
      el("p", {}, `tacit sees ${counted(length, "pattern")} in your tables.`),
      button("Go through them", async () => showFound(await fetch())),
    );
  }

  /**
   * @param {HTMLElement} list
   * @param {() => unknown} append
   */
  #replaceItems(list, append) {
    const hadFocus = list.contains(document.activeElement);
    if (hadFocus || list.matches(":hover")) this.#context.board.glimpse(null);
    fill(list);
    append();
    if (hadFocus) rescueFocus(this.#heading);
  }
}
