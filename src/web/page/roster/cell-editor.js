// The controls for one cell of the roster: its value, its pin, and questions about it.

import { valueText } from "../board/cells.js";
import { paint } from "../board/palette.js";
import { button, el, fill } from "../dom.js";
import { notify } from "../notices.js";

/** @import { Cell } from "../board/cells.js" */
/** @import { Domain, Value } from "../types.js" */
/** @typedef {{elements: HTMLElement[], show: (value: Value | undefined) => void}} Picker */
/**
 * @typedef {object} CellActions
 * @property {(cell: Cell, value: Value) => void} set
 * @property {(cell: Cell) => void} togglePin
 * @property {(cell: Cell) => unknown} cover
 * @property {(cell: Cell) => unknown} whyNot
 */

const MAX_BUTTONS = 10;
const TYPING_GAP_MS = 1000;

/**
 * @param {Domain} domain
 * @param {Value[]} values
 * @param {(value: Value) => void} pick
 * @returns {Picker}
 */
function buttonPicker(domain, values, pick) {
  const elements = values.map((value) => {
    const element = button(valueText(domain, value), () => pick(value), { class: "choice" });
    paint(element, domain, value);
    return element;
  });
  return {
    elements,
    show: (shown) =>
      elements.forEach((element, place) =>
        element.setAttribute("aria-pressed", String(values[place] === shown)),
      ),
  };
}

/**
 * @param {Domain} domain
 * @param {Value[]} values
 * @param {(value: Value) => void} pick
 * @returns {Picker}
 */
function listPicker(domain, values, pick) {
  const list = el(
    "select",
    { "aria-label": "Value" },
    ...values.map((value) => el("option", {}, valueText(domain, value))),
  );
  list.addEventListener("change", () => pick(values[list.selectedIndex]));
  return {
    elements: [list],
    show: (shown) => (list.selectedIndex = values.findIndex((value) => value === shown)),
  };
}

/**
 * @param {Domain} domain
 * @param {(value: Value) => void} pick
 * @returns {Picker}
 */
function numberPicker({ min, max }, pick) {
  const input = el("input", { type: "number", min, max, required: true, "aria-label": "Value" });
  input.addEventListener("change", () => input.reportValidity() && pick(input.valueAsNumber));
  return { elements: [input], show: (shown) => (input.value = String(shown ?? "")) };
}

export class CellEditor {
  element = el("div", { class: "row editor", role: "group", "aria-label": "The chosen cell" });
  /** @type {Cell | null | undefined} */
  #cell;
  /** @type {Picker | null} */
  #picker = null;
  #actions;
  #buttons;
  #typed = { name: "", text: "", time: -Infinity };

  /** @param {CellActions} actions */
  constructor(actions) {
    this.#actions = actions;
    /** @param {(cell: Cell) => unknown} action */
    const onCell = (action) => () => void (this.#cell && action(this.#cell));
    this.#buttons = {
      pin: button("Pin", onCell(actions.togglePin)),
      cover: button("Who else could cover?", onCell(actions.cover), { class: "button quiet" }),
      whyNot: button("Why not…?", onCell(actions.whyNot), { class: "button quiet" }),
    };
  }

  /**
   * @param {Cell | null} cell
   * @param {Value | undefined} value
   * @param {boolean} isPinned
   * @param {boolean} isTableWhole
   */
  show(cell, value, isPinned, isTableWhole) {
    if (cell !== this.#cell) this.#build(cell);
    const { pin, cover, whyNot } = this.#buttons;
    const meaning = cell?.domain.meaning;
    const isWork =
      value !== undefined && (meaning?.role === "people" || meaning?.working?.includes(value));
    this.#picker?.show(value);
    pin.textContent = isPinned ? "Unpin" : "Pin";
    pin.hidden = value === undefined;
    cover.hidden = !isTableWhole || !isWork;
    whyNot.hidden = !isTableWhole || !cell?.domain.values;
  }

  /**
   * Keys typed one after another spell a value: 1 and 2 are 12. A key on its own, or the same letter
   * again, goes to the next value that starts with it.
   * @param {Cell} cell
   * @param {KeyboardEvent} event
   * @param {Value | undefined} current
   */
  type(cell, { key, timeStamp }, current) {
    const { domain, name } = cell;
    const isSequel = this.#typed.name === name && timeStamp - this.#typed.time < TYPING_GAP_MS;
    const isRepeat = domain.kind !== "int" && this.#typed.text === key;
    const text = isSequel && !isRepeat ? this.#typed.text + key : key;
    this.#typed = { name, text, time: timeStamp };
    const number = /^-?\d+$/.test(text) ? Number(text) : NaN;
    const fitting = (domain.values ?? []).filter((value) =>
      valueText(domain, value).toLowerCase().startsWith(text.toLowerCase()),
    );
    if (
      domain.kind === "int" &&
      (domain.values?.includes(number) ?? (number >= domain.min && number <= domain.max))
    )
      this.#actions.set(cell, number);
    else if (domain.kind !== "int" && fitting.length > 0)
      this.#actions.set(
        cell,
        fitting[
          text === key ? (fitting.findIndex((value) => value === current) + 1) % fitting.length : 0
        ],
      );
    else if (fitting.length === 0 && (domain.values || number > domain.max))
      notify(`${cell.title} cannot be “${text}”.`);
  }

  /** @param {Cell | null} cell */
  #build(cell) {
    this.#cell = cell;
    if (!cell)
      return fill(
        this.element,
        el("p", { class: "muted" }, "Choose a cell to change it, or to pin it as it is."),
      );
    const { domain } = cell;
    /** @param {Value} value */
    const pick = (value) => this.#actions.set(cell, value);
    if (!domain.values) this.#picker = numberPicker(domain, pick);
    else if (domain.values.length > MAX_BUTTONS)
      this.#picker = listPicker(domain, domain.values, pick);
    else this.#picker = buttonPicker(domain, domain.values, pick);
    fill(
      this.element,
      el("strong", {}, cell.title),
      ...this.#picker.elements,
      ...Object.values(this.#buttons),
    );
  }
}
