// Lays tables out as sheets: a grid for two or more axes, and labelled tiles otherwise.

import { el } from "../dom.js";
import { placeTitles, spaced, valueText } from "./cells.js";
import { Grid } from "./grid.js";
import { paint, shortForms } from "./palette.js";

/** @import { Layout, Table, Value } from "../types.js" */
/** @typedef {(variable: string) => HTMLElement} MakeCell */
/**
 * @typedef {object} Sheet
 * @property {HTMLElement} element
 * @property {HTMLElement} [legend]
 * @property {Grid} [grid]
 * @property {string[]} cells
 * @property {(width: number, height: number) => Map<Value, string>} fit Sizes it for this space,
 *   and returns the short forms that its values then need.
 */

// In pixels.
const CELL = {
  minWidth: 22,
  minHeight: 22,
  maxHeight: 58,
  stretch: 1.35,
  letter: 8.5,
  padding: 12,
};

/** @param {string[]} texts */
function widest(texts) {
  return texts.reduce((most, text) => Math.max(most, [...text].length), 0) * CELL.letter;
}

/**
 * @param {Table["domain"]} domain
 * @param {Value} value
 */
function notesOn({ meaning }, value) {
  const notes = [meaning?.names?.[String(value)]?.[0], meaning?.clock?.[String(value)]];
  return notes.map((note) => (note ? ` ${note}` : "")).join("");
}

/**
 * @param {Table} table
 * @param {Map<Value, string>} forms
 */
export function legend({ domain }, forms) {
  const entries = [...forms].map(([value, form]) => {
    const swatch = el("span", { class: "swatch" }, form);
    paint(swatch, domain, value);
    return el(
      "li",
      {},
      swatch,
      valueText(domain, value),
      el("span", { class: "muted" }, notesOn(domain, value)),
    );
  });
  return el("ul", { class: "legend", hidden: true }, ...entries);
}

/**
 * @param {Layout} layout
 * @param {Table} table
 * @param {MakeCell} makeCell
 * @returns {Sheet}
 */
function gridSheet(layout, table, makeCell) {
  const { domain } = table;
  const lines = new Grid(layout, table, makeCell);
  const grid = lines.element;
  const forms = shortForms(domain);
  const key = legend(table, forms);
  const { labels } = table.axes[table.axes.length - 1];
  const rowCount = table.cells.length / labels.length;
  const fullWidth =
    widest((domain.values ?? [domain.min, domain.max]).map((value) => valueText(domain, value))) +
    CELL.padding;
  const shortWidth = Math.max(
    CELL.minWidth,
    forms.size > 0 ? widest([...forms.values()]) + 6 : fullWidth - 6,
  );
  const labelWidth = widest(lines.headingWords) * 0.85;

  /** @type {Sheet["fit"]} */
  const fit = (width, height) => {
    const sideWidth = [...grid.tBodies[0].rows[0].querySelectorAll("th, .total")].reduce(
      (sum, cell) => sum + /** @type {HTMLElement} */ (cell).offsetWidth,
      0,
    );
    const gaps = grid.tBodies[0].rows[0].querySelectorAll(".gap").length * 6;
    const room = Math.max(shortWidth, Math.floor((width - sideWidth - gaps) / labels.length) - 2);
    const isShort = forms.size > 0 && room < fullWidth - 6;
    key.hidden = !isShort;
    grid.classList.toggle("upright", !lines.isCalendar && labelWidth > room + 2);
    grid.classList.toggle("dense", room < 34);
    grid.style.setProperty("--cell-width", `${room}px`);
    grid.style.setProperty("--cell-height", `${CELL.maxHeight}px`);
    const trimmings = grid.offsetHeight + key.offsetHeight - rowCount * CELL.maxHeight;
    const tallest = Math.min(
      CELL.maxHeight,
      Math.floor(room * CELL.stretch),
      Math.floor((height - trimmings) / rowCount),
    );
    const cellHeight = Math.max(CELL.minHeight, tallest);
    const wanted = Math.max(
      cellHeight,
      isShort ? room : 0,
      labelWidth + 8,
      forms.size > 0 ? fullWidth + 36 : fullWidth,
    );
    grid.style.setProperty("--cell-width", `${Math.min(room, wanted)}px`);
    grid.style.setProperty("--cell-height", `${cellHeight}px`);
    grid.classList.toggle("roomy", Math.min(room, cellHeight) > 1.5 * fullWidth && cellHeight > 40);
    return isShort ? forms : new Map();
  };
  const element = el("div", { class: "sheet" }, grid);
  return { element, legend: key, grid: lines, cells: table.cells, fit };
}

/**
 * @param {[label: string, variable: string][]} tiles
 * @param {string | false} title
 * @param {MakeCell} makeCell
 * @returns {Sheet}
 */
function tileSheet(tiles, title, makeCell) {
  const items = tiles.map(([label, variable]) =>
    el("div", { class: "tile" }, el("span", { "aria-hidden": "true" }, label), makeCell(variable)),
  );
  const element = el(
    "div",
    { class: "sheet wide" },
    title && el("p", { class: "sheet-title" }, title),
    el("div", { class: "tiles" }, ...items),
  );
  return {
    element,
    cells: tiles.map(([, variable]) => variable),

    fit: () => new Map(),
  };
}

/**
 * @param {Layout} layout
 * @param {MakeCell} makeCell
 * @returns {Sheet[]}
 */
export function buildSheets(layout, makeCell) {
  const { tables } = layout;
  const sheets = tables
    .filter(({ axes, cells }) => axes.length > 0 && cells.length > 0)
    .map((table) => {
      if (table.axes.length > 1) return gridSheet(layout, table, makeCell);
      const [titles] = placeTitles(layout, table);
      const subject = (tables.length === 1 && table.domain.name) || table.name;
      const each = table.axes[0].name;
      const title = spaced(each ? `${subject} for each ${each.toLowerCase()}` : subject);
      return tileSheet(
        table.cells.map((variable, place) => [titles[place], variable]),
        title,
        makeCell,
      );
    });
  const lone = tables.filter(({ axes }) => axes.length === 0);
  if (lone.length > 0)
    sheets.push(
      tileSheet(
        lone.map(({ name, cells }) => [spaced(name), cells[0]]),
        false,
        makeCell,
      ),
    );
  return sheets;
}
