// The controls for one cell of the table being filled in: its value, and its pin.

import { valueText } from "../board/cells.js";
import { paint } from "../board/palette.js";
import { button, el, fill } from "../dom.js";

/** @import { Cell } from "../board/cells.js" */
/** @import { Domain, Value } from "../types.js" */
/** @typedef {{elements: HTMLElement[], show: (value: Value | undefined) => void}} Picker */

const MAX_BUTTONS = 10;

/**
 * @param {Domain} domain
 * @param {Value[]} values
 * @param {(value: Value) => void} pick
 * @returns {Picker}
 */
function buttonPicker(domain, values, pick) {
  const elements = values.map((value) => {
    const element = button(valueText(value), () => pick(value), { class: "choice" });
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
 * @param {Value[]} values
 * @param {(value: Value) => void} pick
 * @returns {Picker}
 */
function listPicker(values, pick) {
  const list = el(
    "select",
    { "aria-label": "Value" },
    ...values.map((value) => el("option", {}, valueText(value))),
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
  #pinButton;
  #setValue;

  /**
   * @param {(cell: Cell, value: Value) => void} setValue
   * @param {(cell: Cell) => void} togglePin
   */
  constructor(setValue, togglePin) {
    this.#setValue = setValue;
    this.#pinButton = button("Pin", () => this.#cell && togglePin(this.#cell));
  }

  /**
   * @param {Cell | null} cell
   * @param {Value | undefined} value
   * @param {boolean} isPinned
   */
  show(cell, value, isPinned) {
    if (cell !== this.#cell) this.#build(cell);
    this.#picker?.show(value);
    this.#pinButton.textContent = isPinned ? "Unpin" : "Pin";
    this.#pinButton.hidden = value === undefined;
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
    const pick = (value) => this.#setValue(cell, value);
    if (!domain.values) this.#picker = numberPicker(domain, pick);
    else if (domain.values.length > MAX_BUTTONS) this.#picker = listPicker(domain.values, pick);
    else this.#picker = buttonPicker(domain, domain.values, pick);
    fill(this.element, el("strong", {}, cell.title), ...this.#picker.elements, this.#pinButton);
  }
}
