// Questions about one cell: who else could cover it, and why it does not hold something else.

import { changedCells } from "../board/board.js";
import { valueText } from "../board/cells.js";
import { button, counted, dialog, el, fill, labelled, menu } from "../dom.js";
import { clashBox } from "./clashes.js";
import { changeList } from "./report.js";

/** @import { Cell } from "../board/cells.js" */
/** @import { Solved, Value, Values } from "../types.js" */
/** @import { Context } from "../workspace.js" */
/** @import { Search } from "./search.js" */

const WAYS = 3;
const SECONDS = 10;

export class Advice {
  #context;
  #search;
  #request;

  /**
   * @param {Context} context
   * @param {Search} search
   * @param {() => {pins: Values}} request What any change must respect.
   */
  constructor(context, search, request) {
    this.#context = context;
    this.#search = search;
    this.#request = request;
  }

  /** @param {Cell} cell */
  async whoElse(cell) {
    const { meaning, versions } = this.#context;
    const value = versions.table.values[cell.name];
    const rest = cell.domain.meaning?.rest;
    const isAbsence = rest !== undefined && cell.domain.meaning !== meaning.people;
    const given = [
      isAbsence
        ? { some: meaning.assignment(cell, rest) }
        : { none: meaning.assignment(cell, value) },
    ];
    const answer = el("div", { class: "stack", "aria-live": "polite" });
    const box = dialog(`Without ${cell.title} (${valueText(cell.domain, value)})`, answer);
    await this.#ask(box, answer, cell, { given, limit: WAYS });
  }

  /** @param {Cell} cell */
  whyNot(cell) {
    const { meaning, versions } = this.#context;
    const answer = el("div", { class: "stack", "aria-live": "polite" });
    const others = (cell.domain.values ?? []).filter(
      (value) => value !== versions.table.values[cell.name],
    );
    /** @type {[string, Value | undefined][]} */
    const options = [
      ["Choose…", undefined],
      ...others.map(
        (value) => /** @type {[string, Value]} */ ([valueText(cell.domain, value), value]),
      ),
    ];
    /** @param {Value | undefined} value */
    const ask = (value) =>
      value !== undefined &&
      this.#ask(box, answer, cell, { why_not: { some: meaning.assignment(cell, value) } });
    const box = dialog(
      cell.title,
      labelled("Why not", menu("Why not", options, undefined, ask)),
      answer,
    );
  }

  /**
   * @param {HTMLDialogElement} box
   * @param {HTMLElement} answer
   * @param {Cell} cell
   * @param {object} question
   */
  async #ask(box, answer, cell, question) {
    const request = this.#request();
    const pins = Object.fromEntries(
      Object.entries(request.pins).filter(([name]) => name !== cell.name),
    );
    fill(answer, el("progress", { "aria-label": "Searching" }));
    box.addEventListener("close", () => this.#search.cancel());
    const solved = await this.#search.run({ ...request, pins, seconds: SECONDS, ...question });
    if (!solved) return;
    const ways = solved.solutions.map((_, index) => this.#way(box, cell, solved, index));
    const why = solved.clash
      ? [el("p", {}, "It cannot be done, because of this:"), clashBox(this.#context, solved.clash)]
      : [el("p", {}, "No way was found in the time, though there may be one.")];
    fill(answer, ...(ways.length > 0 ? ways : why));
  }

  /**
   * @param {HTMLDialogElement} box
   * @param {Cell} cell
   * @param {Solved} solved
   * @param {number} index
   */
  #way(box, { name, title }, { solutions, results, before }, index) {
    const { board, versions } = this.#context;
    const { values, pins } = versions.table;
    const table = solutions[index];
    const changed = changedCells(table, values);
    const cost = (results?.[index].cost ?? 0) - (before?.cost ?? 0);
    const price =
      cost === 0
        ? ""
        : cost > 0
          ? ", and is worse for the wishes"
          : ", and is better for the wishes";
    const use = () => {
      box.close();
      return versions.add(`Rearranged around ${title}`, {
        values: table,
        pins: { ...pins, [name]: table[name] },
      });
    };
    return el(
      "section",
      { class: "way" },
      el("h3", {}, `This takes ${counted(changed.length, "change")}${price}`),
      changeList(board, changed, values, table),
      button("Do this", use),
    );
  }
}
