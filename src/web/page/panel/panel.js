// The side panel: progress, the live list of rules, a box to add one, and the answers so far.

import { button, el, fill, rescueFocus } from "../dom.js";
import { fileButton, readText } from "../files.js";
import { Composer } from "../teach/composer.js";
import { answerItem, ruleItem } from "./items.js";
import { progressSummary } from "./progress.js";

/** @import { Context } from "../workspace.js" */

const PAGE_OF_ITEMS = 100;

/**
 * Draws a page of items, with a button for the next page: thousands at once would be slow.
 * @template Entry
 * @param {HTMLElement} list
 * @param {Entry[]} entries
 * @param {(entry: Entry) => HTMLElement} draw
 */
function appendPage(list, entries, draw) {
  const items = entries.slice(0, PAGE_OF_ITEMS).map(draw);
  const rest = entries.slice(PAGE_OF_ITEMS);
  list.append(...items);
  if (rest.length > 0) {
    const showMore = () => {
      more.remove();
      appendPage(list, rest, draw)[0].focus();
    };
    const more = el("li", {}, button(`Show more (${rest.length} left)`, showMore));
    list.append(more);
  }
  return items;
}

export class Panel {
  #context;
  #progress = el("section", { class: "progress", "aria-label": "Progress" });
  #heading = el("h2", { tabindex: -1 });
  #rules = el("ul", { class: "items rules" });
  #answers = el("ul", { class: "items" });
  #history;
  #addButton;
  #composer;
  /** @type {Set<string> | null} */
  #drawnRules = null;
  #drawnKey = "";

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#addButton = button("Add a rule", () => this.#setAdding(this.#composer.element.hidden));
    this.#composer = new Composer(context, {
      id: "new-rule",
      label: "Say the rule in your own words",
      help: "Click a cell to put in its name.",
      isReason: false,
      confirm: (tell, { rule }) => this.#tell(tell, rule),
      dismiss: () => this.#setAdding(false),
    });
    this.#composer.element.hidden = true;
    this.#addButton.setAttribute("aria-expanded", "false");
    this.#history = el(
      "details",
      {},
      el("summary", {}, "Your answers"),
      this.#answers,
      fileButton(
        "Add a good table from a CSV file",
        ".csv,.tsv,.txt",
        (file) => this.#addExamples(file),
        "button",
      ),
    );
    this.#history.addEventListener("toggle", () => this.#drawAnswers());
    this.element = el(
      "aside",
      { class: "panel", "aria-label": "What tacit knows" },
      this.#progress,
      el("div", { class: "panel-heading" }, this.#heading, this.#addButton),
      this.#composer.element,
      this.#rules,
      this.#hints(),
      this.#history,
    );
  }

  render() {
    const { state } = this.#context.conversation;
    fill(this.#progress, ...progressSummary(state));
    this.#drawRules();
    if (state.step) this.#drawAnswers();
  }

  /**
   * @param {string} name
   * @returns {boolean} Whether a rule is being written, which then has the name.
   */
  insert(name) {
    if (!this.#composer.element.hidden) this.#composer.insert(name);
    return !this.#composer.element.hidden;
  }

  /** @param {boolean} isAdding */
  #setAdding(isAdding) {
    this.#composer.element.hidden = !isAdding;
    this.#addButton.textContent = isAdding ? "Close" : "Add a rule";
    this.#addButton.setAttribute("aria-expanded", String(isAdding));
    if (!isAdding) this.#composer.set("");
    (isAdding ? this.#composer : this.#addButton).focus();
  }

  /**
   * @param {string} tell
   * @param {string} rule
   */
  async #tell(tell, rule) {
    const isAdded = await this.#context.conversation.send({ tell, rule });
    if (isAdded) this.#setAdding(false);
    return isAdded;
  }

  /** @param {File} file */
  async #addExamples(file) {
    await this.#context.conversation.send({ examples: await readText(file), name: file.name });
  }

  #hints() {
    /** @param {string} hint */
    const use = (hint) => {
      this.#setAdding(true);
      this.#composer.set(hint);
    };
    const items = this.#context.hints.map((hint) =>
      el(
        "li",
        {},
        button(hint, () => use(hint), { class: "hint" }),
      ),
    );
    return (
      items.length > 0 &&
      el(
        "details",
        {},
        el("summary", {}, "Ideas for this example"),
        el("ul", { class: "hints" }, ...items),
      )
    );
  }

  #drawRules() {
    const { rules } = this.#context.conversation.state;
    const key = JSON.stringify(rules.map(({ rule, basis, words }) => [rule, basis, words]));
    if (key === this.#drawnKey) return;
    this.#drawnKey = key;
    const known = this.#drawnRules;
    this.#drawnRules = new Set(rules.map(({ rule }) => rule));
    this.#heading.textContent = rules.length > 0 ? `Rules (${rules.length})` : "Rules";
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
  }

  async #drawAnswers() {
    if (!this.#history.open) return;
    const answers = await this.#context.conversation.answers();
    this.#replaceItems(this.#answers, () =>
      appendPage(this.#answers, answers.reverse(), (answer) => answerItem(this.#context, answer)),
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
