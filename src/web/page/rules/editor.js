// The rule editor: a sentence of menus, what it says in English, and on the board what it forbids.

import { button, el, fill, menu, setAvailable } from "../dom.js";
import { showForbidden } from "./cases.js";
import { usualRules } from "./gallery.js";
import { numberBox } from "./pick-menu.js";
import { ruleMenu, tidied } from "./rule-menu.js";
import { STRENGTHS, withStrength } from "./strength.js";

/** @import { Form, Rule } from "../types.js" */
/** @import { Context } from "../workspace.js" */
/**
 * @typedef {object} Editing
 * @property {Form} [form] Without one, the editor opens on its gallery.
 * @property {Rule} [replaces]
 * @property {() => void} [onSaved]
 */

export class RuleEditor {
  #context;
  #editing;
  #close;
  /** @type {Form} */
  #form;
  /** @type {Rule | null} What the form means; null while that is not known. */
  #rule = null;
  #turn = 0; // a reply from an earlier turn is out of date
  #menus = el("div", { class: "menus" });
  #says = el("div", { class: "says", "aria-live": "polite" });
  #save;

  /**
   * @param {Context} context
   * @param {Editing} editing
   * @param {() => void} close
   */
  constructor(context, editing, close) {
    this.#context = context;
    this.#editing = editing;
    this.#close = close;
    const usual = usualRules(context.meaning);
    this.#form = structuredClone(editing.form ?? usual[0]?.[1] ?? { none: {} });
    this.#save = button(
      editing.replaces ? "Save the change" : "Add this rule",
      () => this.#keep(),
      { class: "button primary" },
    );
    this.#menus.addEventListener("edited", () => this.#read());
    /** @param {Form} form */
    const use = (form) => {
      this.#form = structuredClone(form);
      this.dock.querySelector("details")?.removeAttribute("open");
      this.render();
      this.#menus.querySelector("select")?.focus();
    };
    this.prompt = el(
      "div",
      {},
      el("h1", { tabindex: -1 }, editing.replaces ? "Change the rule" : "Build a rule"),
      el("p", { class: "muted" }, "Change any part. The table shows what the rule forbids."),
    );
    this.dock = el(
      "div",
      { class: "rule-editor" },
      this.#menus,
      this.#says,
      el("div", { class: "row" }, this.#save, button("Cancel", close)),
    );
    const gallery = el(
      "ul",
      { class: "gallery" },
      ...usual.map(([title, form]) =>
        el(
          "li",
          {},
          button(title, () => use(form)),
        ),
      ),
    );
    this.dock.prepend(
      el("details", { open: !editing.form }, el("summary", {}, "Start from a usual rule"), gallery),
    );
    this.dock.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  }

  render() {
    const controls = () => [...this.#menus.querySelectorAll("select, input, button")];
    const place = controls().findIndex((control) => control === document.activeElement);
    const changed = () => this.render();
    const own = this.#form.wish;
    /** @type {[string, any][]} */
    const strengths = [...STRENGTHS, ["A wish of weight…", typeof own === "number" ? own : 10]];
    const strength = menu("How firm", strengths, own, (wish) => {
      this.#form = withStrength(this.#form, wish);
      changed();
    });
    const menus = { meaning: this.#context.meaning, reached: [], changed };
    const weight = typeof own === "number" && numberBox(menus, "Its weight", this.#form, "wish");
    fill(
      this.#menus,
      ruleMenu(menus, this.#form, true),
      el(
        "div",
        { class: "rule-menu" },
        el("div", { class: "sentence" }, "How firm:", strength, weight),
      ),
    );
    if (place >= 0) /** @type {HTMLElement} */ (controls()[place] ?? controls().at(-1)).focus();
    void this.#read();
  }

  leave() {
    this.#turn++;
  }

  async #read() {
    const turn = ++this.#turn;
    this.#rule = null;
    setAvailable(this.#save, false);
    const [rule] = await this.#context.conversation.describe([tidied(this.#form)]);
    if (turn !== this.#turn) return;
    if ("fault" in rule) {
      this.#context.board.show({});
      return fill(
        this.#says,
        el("p", { class: "problem" }, `This does not make a rule yet: ${rule.fault}.`),
      );
    }
    this.#rule = rule;
    setAvailable(this.#save, true);
    const note = showForbidden(this.#context.board, rule);
    fill(
      this.#says,
      el("p", { class: "proposal" }, rule.text),
      rule.clash && el("p", { class: "remark" }, rule.clash.text),
      el("p", { class: "muted" }, note),
    );
  }

  async #keep() {
    const { replaces, onSaved } = this.#editing;
    if (!this.#rule || !(await this.#context.rules.add(this.#rule.form, replaces))) return;
    onSaved?.();
    this.#close();
  }
}
