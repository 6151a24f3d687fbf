// The table on the screen: values, marks and lights on its cells. It is one stop for the Tab key,
// and arrow keys move within it.

import { el } from "../dom.js";
import { cellAfterKey } from "./arrows.js";
import { isBlank, listCells, valueText } from "./cells.js";
import { paint } from "./palette.js";
import { buildSheets } from "./sheets.js";

/** @import { Cell } from "./cells.js" */
/** @import { Layout, Totals, Value, Values } from "../types.js" */
/** @typedef {"changed" | "pinned" | "selected" | "marked" | "fault" | "unmet"} Mark */
/** @typedef {{cells: string[], isFault?: boolean}} Light */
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

/** @type {Record<string, string>} */
const NOTES = { fault: "breaks a rule", unmet: "misses a wish", marked: "marked as wrong" };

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
  /** @type {Values} What the changed cells held. */
  #before = {};
  /** @type {[string, Set<string>][]} */
  #marks = [];
  /** @type {Light | null} */
  #light = null;
  /** @type {Light | null} */
  #preview = null;
  /** @type {Light | null} */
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
   * @param {Values} before
   */
  show(values, marks = {}, before = {}) {
    this.#values = values;
    this.#before = before;
    this.#marks = Object.entries(marks).map(([mark, names]) => [mark, new Set(names)]);
    this.#light = this.#preview = this.#glimpse = null;
    this.#draw();
  }

  /** @param {Totals | null} totals Null hides those of the days too. */
  showTotals(totals) {
    const hasChanged = this.#sheets.map(({ grid }) => grid?.showTotals(totals, this.#values));
    if (hasChanged.includes(true)) this.fit();
  }

  /** Whether each person has a line of the table, which their totals go beside. */
  get hasLineEach() {
    return this.#sheets.some(({ grid }) => grid?.hasPeopleDown);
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

  /** @param {Light | null} glimpse What the user points at in a list. It never changes a value. */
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
    const light = this.#glimpse ?? this.#preview ?? this.#light;
    const lit = new Set(light?.cells);
    this.element.classList.toggle("has-light", lit.size > 0);
    for (const [name, spot] of this.#spots) {
      const states = this.#marks.filter(([, cells]) => cells.has(name)).map(([mark]) => mark);
      if (lit.has(name)) states.push(light?.isFault ? "fault" : "lit");
      const value = Object.hasOwn(this.#values, name) ? this.#values[name] : undefined;
      drawSpot(spot, value, states, states.includes("changed") ? this.#before[name] : undefined);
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
 * @param {Value | undefined} old
 */
function drawSpot(spot, value, states, old) {
  const { element, domain } = spot;
  const short = value === undefined ? "" : spot.forms.get(value);
  const drawn = `${value}\n${short}\n${states}\n${old}`;
  if (spot.drawn === drawn) return;
  spot.drawn = drawn;
  const full = value === undefined ? "" : valueText(domain, value);
  element.textContent = value !== undefined && isBlank(domain, value) ? "" : (short ?? full);
  element.className = ["cell", ...states, ...(value === undefined ? ["blank"] : [])].join(" ");
  paint(element, domain, value);
  const notes = [...new Set(states)].map((state) =>
    state === "changed" && old !== undefined
      ? `was ${valueText(domain, old)}`
      : (NOTES[state] ?? state),
  );
  element.title = [`${spot.title}: ${full || "not shown"}`, ...notes].join(", ");
  element.setAttribute("aria-label", element.title);
}
