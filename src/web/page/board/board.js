// The table on the screen: values, marks and lights on its cells. It is one stop for the Tab key,
// and arrow keys move within it.

import { el } from "../dom.js";
import { cellAfterKey } from "./arrows.js";
import { listCells, valueText } from "./cells.js";
import { paint } from "./palette.js";
import { buildSheets } from "./sheets.js";

/** @import { Cell } from "./cells.js" */
/** @import { Layout, Value, Values } from "../types.js" */
/** @typedef {"changed" | "pinned" | "selected"} Mark */
/** @typedef {{cells: string[], isFault?: boolean}} Light */
/** @typedef {{cells?: string[], values?: Values}} Glimpse What the user points at in a list. */
/** @typedef {Cell & {element: HTMLElement, forms: Map<Value, string>, drawn?: string}} Spot */

/**
 * @param {Values} values
 * @param {Values | null} before
 * @returns {string[]} The cells on show that had another value before.
 */
export function changedCells(values, before) {
  if (!before) return [];
  return Object.keys(values).filter(
    (name) => Object.hasOwn(before, name) && before[name] !== values[name],
  );
}

export class Board {
  /** @type {(cell: Cell) => void} Called on a click, Enter or Space. */
  onChoose = () => {};
  /** @type {(cell: Cell, event: KeyboardEvent) => void} Called on any key that does not move. */
  onKey = () => {};

  /** @type {Map<string, Spot>} */
  #spots = new Map();
  /** @type {Map<EventTarget | null, Spot>} In reading order. */
  #spotOfElement = new Map();
  /** @type {Values} */
  #values = {};
  /** @type {Record<Mark, Set<string>>} */
  #marks = { changed: new Set(), pinned: new Set(), selected: new Set() };
  /** @type {Light | null} */
  #light = null;
  /** @type {Light | null} */
  #preview = null;
  /** @type {Glimpse | null} */
  #glimpse = null;
  #sheets;
  #scrollNote = el("p", { class: "scroll-note", hidden: true }, "Scroll to see the whole table.");

  /** @param {Layout} layout */
  constructor(layout) {
    this.cells = listCells(layout);
    this.#sheets = buildSheets(layout, (name) => this.#addSpot(name));
    this.element = el(
      "div",
      { class: "board", role: "group", "aria-label": "The table" },
      this.#scrollNote,
      ...this.#sheets.flatMap(({ element, legend }) => [element, legend]),
    );
    this.lineCount = this.#sheets.reduce((sum, { lineCount }) => sum + lineCount, 0);
    this.element.querySelector(".cell")?.setAttribute("tabindex", "0");
    this.element.addEventListener("click", ({ target }) => {
      const spot = this.#spotOfElement.get(target);
      if (spot) this.onChoose(spot);
    });
    this.element.addEventListener("focusin", ({ target }) => this.#makeTabStop(target));
    this.element.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(this.element);
  }

  /**
   * @param {Values} values
   * @param {Partial<Record<Mark, Iterable<string>>>} marks
   */
  show(values, { changed, pinned, selected } = {}) {
    this.#values = values;
    this.#marks = {
      changed: new Set(changed),
      pinned: new Set(pinned),
      selected: new Set(selected),
    };
    this.#light = this.#preview = this.#glimpse = null;
    this.#draw();
  }

  /** @param {Light | null} light Lasts until the next `show`. */
  light(light) {
    this.#light = light;
    this.#draw();
  }

  /** @param {Light | null} light Covers the other light, while a sentence is being typed. */
  preview(light) {
    this.#preview = light;
    this.#draw();
  }

  /** @param {Glimpse | null} glimpse Shows until it is null. */
  glimpse(glimpse) {
    this.#glimpse = glimpse;
    this.#draw();
  }

  /** Sizes the cells for the space that the board has now. */
  fit() {
    const style = getComputedStyle(this.element);
    const width = this.element.clientWidth - 2 * parseFloat(style.paddingLeft);
    if (!(width > 0)) return;
    const hasOwnHeight = style.getPropertyValue("--fills-height") === "1";
    const height = hasOwnHeight
      ? this.element.clientHeight - 2 * parseFloat(style.paddingTop)
      : innerHeight / 2;
    this.#scrollNote.hidden = true;
    for (const sheet of this.#sheets) {
      const forms = sheet.fit(width, height / this.#sheets.length);
      for (const name of sheet.cells) /** @type {Spot} */ (this.#spots.get(name)).forms = forms;
    }
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.element;
    this.#scrollNote.hidden = scrollWidth <= clientWidth && scrollHeight <= clientHeight;
    this.#draw();
  }

  /** @param {string | undefined} name Scrolls the board, but not the page, to this cell. */
  reveal(name) {
    const cell = this.#spots.get(name ?? "")?.element;
    if (!cell || this.#scrollNote.hidden) return;
    const [inner, outer] = [cell, this.element].map((element) => element.getBoundingClientRect());
    this.element.scrollBy(
      inner.x - outer.x - outer.width / 2,
      inner.y - outer.y - outer.height / 2,
    );
  }

  /** @param {string} name */
  #addSpot(name) {
    const element = el("button", { type: "button", class: "cell", tabindex: -1 });
    const spot = { .../** @type {Cell} */ (this.cells.get(name)), element, forms: new Map() };
    this.#spots.set(name, spot);
    this.#spotOfElement.set(element, spot);
    return element;
  }

  #draw() {
    const other = this.#glimpse?.values;
    const values = other ?? this.#values;
    const light = other ? null : (this.#preview ?? this.#light);
    const lit = new Set((this.#glimpse ?? light)?.cells);
    const faults = new Set(light?.isFault ? light.cells : []);
    const marks = other ? [] : Object.entries(this.#marks);
    this.element.classList.toggle("has-light", lit.size > 0);
    for (const [name, spot] of this.#spots) {
      const states = marks.filter(([, cells]) => cells.has(name)).map(([mark]) => mark);
      if (faults.has(name)) states.push("fault");
      else if (lit.has(name)) states.push("lit");
      drawSpot(spot, Object.hasOwn(values, name) ? values[name] : undefined, states);
    }
  }

  /** @param {EventTarget | null} target */
  #makeTabStop(target) {
    const spot = this.#spotOfElement.get(target);
    if (!spot) return;
    this.element.querySelector('.cell[tabindex="0"]')?.setAttribute("tabindex", "-1");
    spot.element.tabIndex = 0;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const spot = this.#spotOfElement.get(event.target);
    if (!spot || event.ctrlKey || event.metaKey || event.altKey) return;
    const elements = [...this.#spotOfElement.values()].map(({ element }) => element);
    const next = cellAfterKey(elements, spot.element, event.key);
    if (!next) return this.onKey(spot, event);
    event.preventDefault();
    next.focus();
  }
}

/**
 * @param {Spot} spot
 * @param {Value | undefined} value
 * @param {string[]} states
 */
function drawSpot(spot, value, states) {
  const full = value === undefined ? "" : valueText(value);
  const text = value === undefined ? "" : (spot.forms.get(value) ?? full);
  const drawn = JSON.stringify([full, text, states]);
  if (spot.drawn === drawn) return;
  spot.drawn = drawn;
  const { element } = spot;
  element.textContent = text;
  element.className = ["cell", ...states, ...(value === undefined ? ["blank"] : [])].join(" ");
  paint(element, spot.domain, value);
  const notes = states.map((state) => (state === "fault" ? "breaks the rule" : state));
  element.title = [`${spot.title}: ${full || "not shown"}`, ...notes].join(", ");
  element.setAttribute("aria-label", element.title);
}
