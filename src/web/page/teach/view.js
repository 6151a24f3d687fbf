// The conversation: a question and the ways to answer it, a wait, or an ending.

import { changedCells } from "../board/board.js";
import { button, el, fill, rescueFocus, setAvailable } from "../dom.js";
import { announce } from "../notices.js";
import { Panel } from "../panel/panel.js";
import { caseList } from "../rules/cases.js";
import { waiting } from "../waiting.js";
import { clashList, showClash } from "./clash.js";
import { Composer } from "./composer.js";
import { AnswerKeys } from "./keys.js";
import { Marking } from "./marking.js";
import { promptFor } from "./prompt.js";

/** @import { Cell } from "../board/cells.js" */
/** @import { Rule, Step, Values } from "../types.js" */
/** @import { Context } from "../workspace.js" */
/** @typedef {"yes" | "no" | "wish" | "skip" | "undo"} Verdict */

/** @type {{verdict: Verdict, label: string, key: string}[]} */
const ANSWERS = [
  { verdict: "yes", label: "Yes", key: "Y" },
  { verdict: "no", label: "No", key: "N" },
  { verdict: "wish", label: "Where possible", key: "W" },
  { verdict: "skip", label: "Don’t know", key: "D" },
  { verdict: "undo", label: "Undo", key: "U" },
];
/** @type {Record<string, string>} */
const UNDO_LABELS = {
  example: "Undo last answer",
  answer: "Undo last answer",
  rule: "Undo last rule",
  change: "Undo last change",
  sentence: "Undo last sentence",
};

export class TeachView {
  #context;
  #heading = el("h1", { tabindex: -1 });
  #details = el("div");
  #extras = el("div", { class: "extras" });
  #buttons;
  #composer;
  #marking;
  #panel;
  #keys;
  /** @type {string | null | undefined} The id of the step on show; null while thinking. */
  #drawnStep;
  /** @type {Values | null} The example that was asked about last. */
  #lastExample = null;
  /** @type {string[]} */
  #changed = [];
  /** @type {Values} A table that the user accepted, to show when there is no example. */
  #backdrop = {};

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#buttons = ANSWERS.map(({ verdict, label, key }) => {
      const text = el("span", {}, label);
      const element = button(text, () => this.#answer(verdict), {
        class: `button answer ${verdict}`,
        "aria-keyshortcuts": key,
      });
      element.append(el("kbd", { "aria-hidden": "true" }, key));
      return { verdict, element, text };
    });
    this.#composer = new Composer(
      context,
      (sentence, reading) => this.#confirm(sentence, reading),
      () => this.#heading.focus(),
    );
    this.#marking = new Marking(
      context,
      (reading) => this.#confirm(undefined, reading),
      () => this.#drawBoard(),
    );
    this.#panel = new Panel(context, (sentence) => this.#composer.type(sentence, true));
    /** @param {Verdict} verdict An answer is about the step that was on show at the key press. */
    const later = (verdict) => () => {
      const step = this.#drawnStep;
      return () => step === this.#drawnStep && this.#answer(verdict);
    };
    this.#keys = new AnswerKeys(
      {
        ...Object.fromEntries(ANSWERS.map(({ key, verdict }) => [key, later(verdict)])),
        R: () => () => this.#composer.type(""),
      },
      (text) => this.#composer.type(text),
    );
    this.prompt = el("div", {}, this.#heading, this.#details);
    this.dock = el(
      "div",
      { class: "teach" },
      this.#extras,
      el("div", { class: "row answers" }, ...this.#buttons.map(({ element }) => element)),
      this.#composer.element,
      this.#marking.element,
    );
    this.side = this.#panel.element;
  }

  async load() {
    const answers = await this.#context.conversation.answers();
    const accepted = answers.filter(
      ({ answer, values }) => answer === "yes" && this.#isComplete(values),
    );
    this.#backdrop = accepted.at(-1)?.values ?? {};
  }

  render() {
    const { step, progress } = this.#context.conversation.state;
    this.#panel.render();
    for (const { verdict, element, text } of this.#buttons) {
      element.hidden =
        verdict === "wish" ? !this.#allows(verdict) : Boolean(step?.done) && verdict !== "undo";
      setAvailable(element, this.#allows(verdict));
      if (verdict === "undo") text.textContent = UNDO_LABELS[progress.undoes ?? ""] ?? "Undo";
    }
    if ((step?.id ?? null) === this.#drawnStep) return;
    this.#drawnStep = step?.id ?? null;
    this.#marking.reset(step?.values);
    if (step) this.#drawBoard();
    this.#context.board.element.classList.toggle("resting", !step);

    const { heading, details } = promptFor(step, this.#changed.length > 0, this.#context.meaning);
    this.#heading.textContent = heading;
    fill(
      this.#details,
      ...details,
      step?.ask === "rule" && caseList(this.#context.board, step.case),
    );
    fill(this.#extras, ...this.#extrasFor(step));
    this.dock.dataset.step = step ? (step.ask ?? step.done) : "thinking";
    this.dock.dataset.id = step?.id ?? "";
    if (step) this.#composer.follow(step);
    rescueFocus(this.#heading);
    announce(this.prompt.innerText);
  }

  leave() {
    this.#drawnStep = undefined;
    this.#keys.cancel();
    this.#composer.pause();
    this.#context.board.element.classList.remove("resting");
  }

  /** @param {Cell} cell */
  choose(cell) {
    if (!this.#marking.toggle(cell)) this.#composer.insert(cell.title);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.#keys.press(event);
  }

  /** @param {Values | undefined} values */
  #isComplete(values) {
    return Object.keys(values ?? {}).length === this.#context.board.cells.size;
  }

  /** @param {Verdict} verdict */
  #allows(verdict) {
    const { step, progress } = this.#context.conversation.state;
    if (verdict === "wish") return step?.ask === "rule" && !step.wish && !step.definition;
    return verdict === "undo" ? step !== null && progress.can_undo : Boolean(step?.ask);
  }

  /** @param {Verdict} verdict */
  async #answer(verdict) {
    const { conversation } = this.#context;
    if (!this.#allows(verdict)) return;
    const values = conversation.state.step?.values;
    const reason = (verdict === "no" && values && this.#composer.reason) || undefined;
    if (verdict === "yes" && values && this.#isComplete(values)) this.#backdrop = values;
    if (!(await conversation.reply({ answer: verdict, reason }))) return;
    if (reason) this.#composer.clear(reason);
    if (verdict === "undo") await this.load();
  }

  /**
   * A rule that the example does not break is no reason to refuse it, and nor is a wish, so those
   * are only told.
   * @param {string | undefined} sentence
   * @param {Rule} reading
   */
  #confirm(sentence, { form, broken, wish }) {
    const { conversation } = this.#context;
    if (broken?.length && !wish)
      return conversation.reply({ answer: "no", reason: sentence, form });
    return conversation.send({ tell: sentence ?? form, form });
  }

  #drawBoard() {
    const { board, conversation, meaning } = this.#context;
    const { values, cells, words, clash, focus, done } = conversation.state.step ?? {};
    board.showTotals(null);
    if (values) {
      if (JSON.stringify(values) !== JSON.stringify(this.#lastExample))
        this.#changed = changedCells(values, this.#lastExample);
      this.#lastExample = values;
      board.show(values, { changed: this.#changed, marked: this.#marking.marked });
      const inFocus = [...board.cells.values()].filter(({ table, labels }) =>
        focus?.some(
          ({ dimension, label }) =>
            labels[meaning.schema.tables[table].axes.indexOf(dimension)] === label,
        ),
      );
      if (inFocus.length > 0 && this.#marking.marked.size === 0)
        board.light({ cells: inFocus.map(({ name }) => name) });
      if (this.#marking.marked.size === 0)
        board.reveal(
          inFocus[0]?.name ?? (this.#isComplete(values) ? undefined : Object.keys(values)[0]),
        );
    } else if (clash && done) {
      showClash(board, clash);
    } else {
      board.show((words && this.#lastExample) || this.#backdrop);
      if (cells) board.light({ cells });
      board.reveal(cells?.[0]);
    }
  }

  /** @param {Step | null} step */
  #extrasFor(step) {
    const { conversation, meaning, editRule } = this.#context;
    if (!step) return [waiting("Thinking", "Stop", () => conversation.send({ answer: "stop" }))];
    if (step.done && step.clash) return clashList(this.#context, step.clash);
    if (step.ask === "rule" && step.form && !step.form.minizinc)
      return [
        button("Nearly right: change it", () => editRule({ form: step.form }), {
          class: "button quiet",
        }),
      ];
    if (!step.done) return [];
    return [
      el(
        "a",
        { class: "button primary large", href: `#session/${conversation.id}/table` },
        `Make a ${meaning.noun}`,
      ),
      step.done === "stopped" &&
        button("Carry on with the questions", () => conversation.send({ resume: true }), {
          class: "button large",
        }),
    ];
  }
}
