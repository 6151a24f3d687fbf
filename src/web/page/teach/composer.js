// The box for rules in the user's words, which shows what tacit makes of them as they are typed. A
// reading becomes a rule only through its button, so Enter takes two presses: one to go there, one
// to agree.

import { button, el, fill } from "../dom.js";
import { caseList } from "../rules/cases.js";
import { Completion } from "./completion.js";

/** @import { Readings, Rule, Step } from "../types.js" */
/** @import { Context } from "../workspace.js" */

const TYPING_PAUSE_MS = 150;
const HELP =
  "As you would tell a colleague. You can paste a list. Click a cell to put in its name.";
const NO_READING = "No rule found in that yet. Try naming who, when and what is not allowed.";

export class Composer {
  #context;
  #confirm;
  #input = el("input", { id: "reason", type: "text", autocomplete: "off", enterkeyhint: "go" });
  #label = el("span");
  #switch;
  #isComplaint = true; // at an example, a sentence that describes it says what is wrong
  #completion;
  #result = el("div", { class: "readings", "aria-live": "polite" });
  #queueNote = el("p", { class: "row muted queue" });
  /** @type {string[]} The rest of a pasted list. */
  #queue = [];
  #timer = 0;
  #turn = 0; // a reply from an earlier turn is out of date
  /** @type {HTMLElement | null} */
  #confirmButton = null;
  /** @type {Step | null} */
  #step = null;
  #isAboutStep = false; // it was typed at this step, or this step's example breaks it

  /**
   * @param {Context} context
   * @param {(sentence: string, reading: Rule) => Promise<boolean>} confirm
   * @param {() => void} dismiss Called on Escape.
   */
  constructor(context, confirm, dismiss) {
    this.#context = context;
    this.#confirm = confirm;
    this.#completion = new Completion(this.#input, context.words);
    const flip = () => {
      this.#isComplaint = !this.#isComplaint;
      if (this.#step) this.follow(this.#step);
      this.#input.focus();
    };
    this.#switch = button("", flip, { class: "button quiet" });
    this.element = el(
      "div",
      { class: "composer" },
      el(
        "div",
        { class: "composer-heading" },
        el("label", { for: "reason" }, this.#label, el("kbd", { "aria-hidden": "true" }, "R")),
        this.#switch,
      ),
      el("div", { class: "composer-box" }, this.#input, this.#completion.element),
      this.#queueNote,
      this.#result,
    );
    this.#input.addEventListener("input", () => {
      this.#isAboutStep = true;
      this.#readSoon();
    });
    this.#input.addEventListener("paste", (event) => this.#paste(event));
    this.#input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.defaultPrevented && !event.isComposing && !event.repeat)
        this.#goToReading();
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !event.defaultPrevented) dismiss();
    });
    this.#showHelp();
  }

  get sentence() {
    return this.#input.value.trim();
  }

  /** The sentence, if it is about the example on show. Words left from an earlier one are not. */
  get reason() {
    return this.#isReason && this.#isAboutStep ? this.sentence : "";
  }

  /**
   * @param {string} text Goes in at the caret, or with `replaces` in place of what is there.
   * @param {boolean} replaces
   */
  type(text, replaces = false) {
    this.#input.focus();
    if (replaces) this.#input.value = "";
    const { selectionStart, selectionEnd } = this.#input;
    this.#input.setRangeText(text, selectionStart ?? 0, selectionEnd ?? 0, "end");
    if (text) this.#input.dispatchEvent(new Event("input"));
  }

  /** @param {string} name */
  insert(name) {
    const { value, selectionStart } = this.#input;
    this.type(`${/\S$/.test(value.slice(0, selectionStart ?? 0)) ? " " : ""}${name} `);
  }

  /** @param {string} sentence It has been used, so it makes way, unless the user has typed on. */
  clear(sentence) {
    if (sentence === this.sentence) this.#advance();
  }

  /** @param {Step} step What a sentence means depends on the example on show. */
  follow(step) {
    if (step.id !== this.#step?.id) this.#isAboutStep = false;
    this.#step = step;
    this.#switch.hidden = !step.values;
    this.#switch.textContent = this.#isComplaint ? "Add any rule" : "Say what is wrong";
    this.#label.textContent = this.#isReason ? "If not, what is wrong?" : "Say a rule or a wish";
    this.#showHelp();
    if (this.sentence) this.#readSoon();
  }

  /** Drops any reading that is on its way. */
  pause() {
    clearTimeout(this.#timer);
    this.#turn++;
    this.#confirmButton = null;
  }

  get #isReason() {
    return this.#isComplaint && Boolean(this.#step?.values);
  }

  #advance() {
    this.#input.value = this.#queue.shift() ?? "";
    this.#isAboutStep = false;
    this.#drawQueue();
    this.#readSoon();
  }

  #drawQueue() {
    const skip = button("Skip this one", () => (this.#advance(), this.#input.focus()), {
      class: "button quiet",
    });
    fill(
      this.#queueNote,
      ...(this.#queue.length > 0 ? [`${this.#queue.length} more after this one.`, skip] : []),
    );
  }

  /** @param {ClipboardEvent} event A box of one line would run the lines of a list together. */
  #paste(event) {
    const lines = (event.clipboardData?.getData("text") ?? "")
      .split(/[\r\n]+/)
      .map((line) => line.trim())
      .filter(Boolean);
    if (lines.length < 2) return;
    event.preventDefault();
    this.#queue.push(...lines.slice(1));
    this.type(lines[0]);
    this.#drawQueue();
  }

  #showHelp() {
    this.pause();
    fill(this.#result, el("p", { class: "muted" }, HELP));
  }

  #readSoon() {
    if (!this.sentence) {
      this.#context.board.preview(null);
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
    const { readings, remark, parts, definition, unknown } = await this.#context.conversation
      .read(sentence, this.#isReason)
      .catch((error) => ({ readings: [], remark: error.message }));
    if (turn !== this.#turn) return;
    if (readings.length > 0 && !parts)
      return this.#showReading(sentence, readings, readings[0], remark);
    const { board, conversation } = this.#context;
    board.preview(null);
    if (parts)
      this.#offer(`That looks like ${parts.length} rules.`, "Take them one by one", () =>
        this.#putFirst(parts),
      );
    else if (definition)
      this.#offer(definition.text, "That’s right", () =>
        this.#agree(sentence, () => conversation.send({ define: definition.schema })),
      );
    else if (unknown)
      this.#offer(remark ?? "", "Say what it means", () =>
        this.#putFirst([`${unknown} `, sentence]),
      );
    else fill(this.#result, el("p", { class: "muted" }, remark ?? NO_READING));
  }

  /**
   * @param {string} text
   * @param {string} label
   * @param {() => unknown} action
   */
  #offer(text, label, action) {
    this.#confirmButton = button(label, action, { class: "button primary" });
    fill(
      this.#result,
      el("div", { class: "reading" }, el("p", {}, el("strong", {}, text)), this.#confirmButton),
    );
  }

  /** @param {string[]} sentences They take the place of what is in the box. */
  #putFirst(sentences) {
    this.#queue.unshift(...sentences);
    this.#advance();
    this.#input.focus();
  }

  async #goToReading() {
    this.#completion.close();
    if (!this.#confirmButton && this.sentence) await this.#read();
    this.#confirmButton?.focus();
  }

  /**
   * The box is emptied and has the focus at once, so the next rule can be typed without a pause.
   * @param {string} sentence
   * @param {() => Promise<boolean>} send
   */
  async #agree(sentence, send) {
    if (sentence !== this.sentence) return;
    this.#advance();
    this.#input.focus();
    if (await send()) return;
    if (this.sentence) this.#queue.unshift(this.sentence);
    this.#drawQueue();
    this.type(sentence, true);
  }

  /**
   * @param {string} sentence
   * @param {Rule[]} readings
   * @param {Rule} chosen
   * @param {string | undefined} remark
   */
  #showReading(sentence, readings, chosen, remark) {
    const { board, editRule } = this.#context;
    const faults = (!chosen.wish && chosen.broken) || [];
    this.#isAboutStep ||= faults.length > 0;
    board.preview(faults.length > 0 ? { cells: faults, isFault: true } : { cells: chosen.cells });
    const label =
      faults.length > 0 ? "That’s the rule" : chosen.wish ? "Add this wish" : "Add this rule";
    this.#confirmButton = button(
      label,
      () => this.#agree(sentence, () => this.#confirm(sentence, chosen)),
      {
        class: "button primary",
      },
    );
    /** @param {Rule} other */
    const choose = (other) => {
      this.#showReading(sentence, readings, other, remark);
      this.#confirmButton?.focus();
    };
    const others = readings
      .filter((other) => other !== chosen)
      .map((other) => button(`Or: ${other.text}`, () => choose(other), { class: "other-reading" }));
    const isBesideThePoint = this.#isReason && !chosen.broken?.length;
    const note = [remark, isBesideThePoint && "Nothing on show breaks this."]
      .filter(Boolean)
      .join(" ");
    const onSaved = () => this.clear(sentence);
    fill(
      this.#result,
      el(
        "div",
        { class: "reading" },
        el("p", {}, el("strong", {}, chosen.text), note && el("span", { class: "muted" }, note)),
        this.#confirmButton,
      ),
      chosen.doubt && el("p", { class: "remark" }, `Check this one: ${chosen.doubt}`),
      chosen.clash && el("p", { class: "remark" }, chosen.clash.text),
      caseList(board, chosen.case),
      ...others,
      el(
        "div",
        { class: "row" },
        !chosen.form.minizinc &&
          button("Nearly right: change it", () => editRule({ form: chosen.form, onSaved }), {
            class: "button quiet",
          }),
        button("None of these", () => editRule({ onSaved }), { class: "button quiet" }),
      ),
    );
  }
}
