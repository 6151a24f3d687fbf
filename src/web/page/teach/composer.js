// A box for a sentence, which shows what tacit makes of it as it is typed. A reading becomes a rule
// only through its button, so Enter takes two presses: one to go there, one to agree.

import { button, el, fill } from "../dom.js";
import { Completion } from "./completion.js";

/** @import { Readings, Rule } from "../types.js" */
/** @import { Context } from "../workspace.js" */
/**
 * @typedef {object} Purpose
 * @property {string} id
 * @property {string} label
 * @property {string} help Shown while the box is empty.
 * @property {boolean} isReason Whether the sentence says why the example on show is wrong.
 * @property {(sentence: string, reading: Rule) => Promise<boolean>} confirm
 * @property {() => void} dismiss Called on Escape.
 */

const TYPING_PAUSE_MS = 150;
const NO_READING = "No rule found in that yet. Try naming who, when and what is not allowed.";

export class Composer {
  #context;
  #purpose;
  #input;
  #completion;
  #result = el("div", { class: "readings", "aria-live": "polite" });
  #timer = 0;
  #turn = 0; // a reply from an earlier turn is out of date
  /** @type {HTMLElement | null} */
  #confirmButton = null;

  /**
   * @param {Context} context
   * @param {Purpose} purpose
   */
  constructor(context, purpose) {
    this.#context = context;
    this.#purpose = purpose;
    this.#input = el("input", {
      id: purpose.id,
      type: "text",
      autocomplete: "off",
      enterkeyhint: "go",
    });
    this.#completion = new Completion(this.#input, context.words);
    this.element = el(
      "div",
      { class: "composer" },
      el("label", { for: purpose.id }, purpose.label),
      el("div", { class: "composer-box" }, this.#input, this.#completion.element),
      this.#result,
    );
    this.#input.addEventListener("input", () => this.#readSoon());
    this.#input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.defaultPrevented && !event.isComposing)
        this.#goToReading();
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !event.defaultPrevented) purpose.dismiss();
    });
    this.#showHelp();
  }

  get sentence() {
    return this.#input.value.trim();
  }

  focus() {
    this.#input.focus();
  }

  /** @param {string} sentence */
  set(sentence) {
    this.#input.value = sentence;
    this.#input.dispatchEvent(new Event("input"));
  }

  /** @param {string} name Goes in at the caret. */
  insert(name) {
    const { value, selectionStart, selectionEnd } = this.#input;
    const start = selectionStart ?? value.length;
    const space = /\S$/.test(value.slice(0, start)) ? " " : "";
    this.#input.setRangeText(`${space}${name} `, start, selectionEnd ?? start, "end");
    this.#input.dispatchEvent(new Event("input"));
    this.focus();
  }

  /** Reads the sentence again, as what it means depends on the example on show. */
  reread() {
    this.#showHelp();
    if (this.sentence) this.#readSoon();
  }

  /** Drops any reading that is on its way. */
  pause() {
    clearTimeout(this.#timer);
    this.#turn++;
    this.#confirmButton = null;
  }

  #showHelp() {
    this.pause();
    fill(this.#result, el("p", { class: "muted" }, this.#purpose.help));
  }

  #readSoon() {
    if (!this.sentence) {
      if (this.#result.querySelector(".reading")) this.#context.board.preview(null);
      return this.#showHelp();
    }
    this.pause();
    this.#result.querySelector(".reading")?.classList.add("outdated");
    this.#timer = setTimeout(() => this.#read(), TYPING_PAUSE_MS);
  }

  async #read() {
    this.pause();
    const turn = this.#turn;
    const { sentence } = this;
    /** @type {Readings} */
    const { readings, remark } = await this.#context.conversation
      .read(sentence, this.#purpose.isReason)
      .catch((error) => ({ readings: [], remark: error.message }));
    if (turn !== this.#turn) return;
    if (readings.length > 0) return this.#showReading(sentence, readings, readings[0], remark);
    this.#context.board.preview(null);
    fill(this.#result, el("p", { class: "muted" }, remark ?? NO_READING));
  }

  async #goToReading() {
    this.#completion.close();
    if (!this.#confirmButton && this.sentence) await this.#read();
    this.#confirmButton?.focus();
  }

  /**
   * @param {string} sentence
   * @param {Rule[]} readings
   * @param {Rule} chosen
   * @param {string | undefined} remark
   */
  #showReading(sentence, readings, chosen, remark) {
    const faults = (this.#purpose.isReason && chosen.broken) || [];
    const isBesideThePoint = this.#purpose.isReason && faults.length === 0;
    this.#context.board.preview(
      faults.length > 0 ? { cells: faults, isFault: true } : { cells: chosen.cells },
    );
    const confirm = async () => {
      if (sentence === this.sentence && (await this.#purpose.confirm(sentence, chosen)))
        this.set("");
    };
    const label = faults.length > 0 ? "That’s the rule" : "Add this rule";
    this.#confirmButton = button(label, confirm, { class: "button primary" });
    /** @param {Rule} other */
    const choose = (other) => {
      this.#showReading(sentence, readings, other, remark);
      this.#confirmButton?.focus();
    };
    const others = readings
      .filter((other) => other !== chosen)
      .map((other) =>
        button(`Or: ${other.text}`, () => choose(other), {
          class: "other-reading",
          title: other.text,
        }),
      );
    const note = [remark, isBesideThePoint && "Nothing on show breaks this rule."]
      .filter(Boolean)
      .join(" ");
    fill(
      this.#result,
      el(
        "div",
        { class: "reading" },
        el("p", {}, el("strong", {}, chosen.text), note && el("span", { class: "muted" }, note)),
        this.#confirmButton,
      ),
      ...others,
    );
  }
}
