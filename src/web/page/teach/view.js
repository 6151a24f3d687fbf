// The conversation: a question and the ways to answer it, a wait, or an ending.

import { changedCells } from "../board/board.js";
import { button, el, fill, rescueFocus, setAvailable } from "../dom.js";
import { announce } from "../notices.js";
import { waiting } from "../waiting.js";
import { clashList, showClash } from "./clash.js";
import { Composer } from "./composer.js";
import { promptFor } from "./prompt.js";

/** @import { Cell } from "../board/cells.js" */
/** @import { Rule, Step, Values } from "../types.js" */
/** @import { Context } from "../workspace.js" */
/** @typedef {"yes" | "no" | "skip" | "undo"} Verdict */

/** @type {{verdict: Verdict, label: string, key: string}[]} */
const ANSWERS = [
  { verdict: "yes", label: "Yes", key: "Y" },
  { verdict: "no", label: "No", key: "N" },
  { verdict: "skip", label: "Don’t know", key: "D" },
  { verdict: "undo", label: "Undo", key: "U" },
];
const REASON_KEY = "R";
const WORD_GAP_MS = 700;

export class TeachView {
  #context;
  #heading = el("h1", { tabindex: -1 });
  #details = el("div");
  #extras = el("div", { class: "extras" });
  #buttons;
  #composer;
  /** @type {string | null | undefined} The id of the step on show; null while thinking. */
  #drawnStep;
  /** @type {Values | null} The example that was asked about last. */
  #lastExample = null;
  /** @type {string[]} */
  #changed = [];
  /** @type {Values} A table that the user accepted, to show when there is no example. */
  #backdrop = {};
  #lastStrayLetter = -Infinity;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#buttons = ANSWERS.map(({ verdict, label, key }) => {
      const element = button(label, () => this.#answer(verdict), {
        class: `button answer ${verdict}`,
        "aria-keyshortcuts": key,
      });
      element.append(el("kbd", { "aria-hidden": "true" }, key));
      return { verdict, element };
    });
    this.#composer = new Composer(context, {
      id: "reason",
      label: "If something is wrong, say what",
      help: "In your own words. A reason saves many questions. Click a cell to put in its name.",
      isReason: true,
      confirm: (sentence, reading) => this.#confirm(sentence, reading),
      dismiss: () => this.#heading.focus(),
    });
    this.#composer.element.firstElementChild?.append(
      el("kbd", { "aria-hidden": "true" }, REASON_KEY),
    );
    this.prompt = el("div", {}, this.#heading, this.#details);
    this.dock = el(
      "div",
      { class: "teach" },
      this.#extras,
      el("div", { class: "row answers" }, ...this.#buttons.map(({ element }) => element)),
      this.#composer.element,
    );
  }

  async load() {
    const answers = await this.#context.conversation.answers();
    const accepted = answers.filter(
      ({ answer, values }) => answer === "yes" && this.#isComplete(values),
    );
    this.#backdrop = accepted.at(-1)?.values ?? {};
  }

  render() {
    const { step } = this.#context.conversation.state;
    for (const { verdict, element } of this.#buttons) {
      element.hidden = Boolean(step?.done) && verdict !== "undo";
      setAvailable(element, this.#allows(verdict));
    }
    if ((step?.id ?? null) === this.#drawnStep) return;
    this.#drawnStep = step?.id ?? null;
    if (step) this.#drawBoard(step);
    this.#context.board.element.classList.toggle("resting", !step);

    const { heading, details } = promptFor(step, this.#changed.length > 0);
    this.#heading.textContent = heading;
    fill(this.#details, ...details);
    fill(this.#extras, ...this.#extrasFor(step));
    this.dock.dataset.step = step ? (step.ask ?? step.done) : "thinking";
    this.dock.dataset.id = step?.id ?? "";
    this.#composer.element.hidden = step?.ask !== "example";
    if (step?.ask === "example") this.#composer.reread();
    else this.#composer.pause();
    rescueFocus(this.#heading);
    announce(this.prompt.innerText);
  }

  leave() {
    this.#drawnStep = undefined;
    this.#composer.pause();
    this.#context.board.element.classList.remove("resting");
  }

  /** @param {Cell} cell */
  choose(cell) {
    if (!this.#composer.element.hidden) this.#composer.insert(cell.title);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isTyping = event.target instanceof HTMLInputElement;
    if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const pressed = event.key.toUpperCase();
    const answer = ANSWERS.find(({ key }) => key === pressed);
    // Someone who types a sentence outside the box must not answer with each of its letters.
    const isInWord = event.timeStamp - this.#lastStrayLetter < WORD_GAP_MS;
    if (isInWord || !(answer || pressed === REASON_KEY)) {
      if (/^\p{L}$/u.test(pressed)) this.#lastStrayLetter = event.timeStamp;
      return;
    }
    event.preventDefault();
    if (answer) this.#answer(answer.verdict);
    else this.#composer.focus();
  }

  /** @param {Values | undefined} values */
  #isComplete(values) {
    return Object.keys(values ?? {}).length === this.#context.board.cells.size;
  }

  /** @param {Verdict} verdict */
  #allows(verdict) {
    const { step, progress } = this.#context.conversation.state;
    return verdict === "undo" ? step !== null && progress.can_undo : Boolean(step?.ask);
  }

  /** @param {Verdict} verdict */
  async #answer(verdict) {
    const { conversation } = this.#context;
    if (!this.#allows(verdict)) return;
    const values = conversation.state.step?.values;
    const reason = (verdict === "no" && values && this.#composer.sentence) || undefined;
    if (verdict === "yes" && values && this.#isComplete(values)) this.#backdrop = values;
    if (!(await conversation.reply({ answer: verdict, reason }))) return;
    if (reason) this.#composer.set("");
    if (verdict === "undo") await this.load();
  }

  /**
   * A rule that the example does not break is no reason to refuse it, so it is only told.
   * @param {string} sentence
   * @param {Rule} reading
   */
  #confirm(sentence, { rule, broken }) {
    const line = broken?.length ? { answer: "no", reason: sentence } : { tell: sentence };
    return this.#context.conversation.reply({ ...line, rule });
  }

  /** @param {Step} step */
  #drawBoard({ values, cells, words, clash }) {
    const { board } = this.#context;
    if (values) {
      if (JSON.stringify(values) !== JSON.stringify(this.#lastExample))
        this.#changed = changedCells(values, this.#lastExample);
      this.#lastExample = values;
      board.show(values, { changed: this.#changed });
      if (!this.#isComplete(values)) board.reveal(Object.keys(values)[0]);
    } else if (clash) {
      showClash(board, clash);
    } else {
      board.show((words && this.#lastExample) || this.#backdrop);
      if (cells) board.light({ cells });
      board.reveal(cells?.[0]);
    }
  }

  /** @param {Step | null} step */
  #extrasFor(step) {
    const { conversation } = this.#context;
    if (!step) return [waiting("Thinking", "Stop", () => conversation.send({ answer: "stop" }))];
    if (step.clash) return [clashList(this.#context, step.clash)];
    if (!step.done) return [];
    return [
      el(
        "a",
        { class: "button primary large", href: `#session/${conversation.id}/table` },
        "Fill in a table",
      ),
      step.done === "stopped" &&
        button("Carry on with the questions", () => conversation.send({ resume: true }), {
          class: "button large",
        }),
    ];
  }
}
