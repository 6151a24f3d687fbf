// Marking the cells that are wrong in an example, and choosing among the rules that they break.

import { button, el, fill } from "../dom.js";
import { suggestRules } from "../rules/suggestions.js";

/** @import { Cell } from "../board/cells.js" */
/** @import { Rule, Values } from "../types.js" */
/** @import { Context } from "../workspace.js" */

export class Marking {
  /** @type {Set<string>} */
  marked = new Set();
  #context;
  #confirm;
  #redraw;
  /** @type {Values | undefined} */
  #values;
  #isOn = false;
  #turn = 0; // a reply from an earlier turn is out of date
  #switch;
  #results = el("div", { class: "suggestions", "aria-live": "polite" });

  /**
   * @param {Context} context
   * @param {(rule: Rule) => unknown} confirm
   * @param {() => void} redraw
   */
  constructor(context, confirm, redraw) {
    this.#context = context;
    this.#confirm = confirm;
    this.#redraw = redraw;
    this.#switch = button("Mark the wrong cells", () => (this.#set(!this.#isOn), redraw()));
    const build = button("Build a rule from menus", () => context.editRule({}));
    this.element = el(
      "div",
      { class: "marking" },
      el("div", { class: "row" }, this.#switch, build),
      this.#results,
    );
  }

  /** @param {Values | undefined} values The example that is now on show. */
  reset(values) {
    this.#values = values;
    this.#switch.hidden = !values;
    this.#set(false);
  }

  /**
   * @param {Cell} cell
   * @returns {boolean} Whether cells are being marked.
   */
  toggle({ name }) {
    if (!this.#isOn || !Object.hasOwn(this.#values ?? {}, name)) return this.#isOn;
    if (!this.marked.delete(name)) this.marked.add(name);
    this.#redraw();
    void this.#suggest();
    return true;
  }

  /** @param {boolean} isOn */
  #set(isOn) {
    this.#isOn = isOn;
    this.marked.clear();
    this.#switch.setAttribute("aria-pressed", String(isOn));
    void this.#suggest();
  }

  async #suggest() {
    const turn = ++this.#turn;
    const { board, editRule } = this.#context;
    /** @param {string} text */
    const say = (text) => fill(this.#results, this.#isOn && el("p", { class: "muted" }, text));
    if (this.marked.size === 0 || !this.#values)
      return say("Choose the cells that together make it wrong.");
    say("Looking for rules that they break…");
    const rules = await suggestRules(this.#context, board.cells, this.#values, this.marked);
    if (turn !== this.#turn) return;
    if (rules.length === 0)
      return say("No usual rule is broken by just these cells. Mark others, or say it in words.");
    const items = rules.map((rule) =>
      el(
        "li",
        {},
        el("p", {}, rule.text),
        button("That’s it", () => this.#confirm(rule), {
          class: "button quiet",
          "aria-label": `That’s it: ${rule.text}`,
        }),
        button("Change", () => editRule({ form: rule.form }), {
          class: "button quiet",
          "aria-label": `Change: ${rule.text}`,
        }),
      ),
    );
    fill(
      this.#results,
      el("p", { class: "muted" }, "Is one of these the rule?"),
      el("ul", { class: "items" }, ...items),
    );
  }
}
