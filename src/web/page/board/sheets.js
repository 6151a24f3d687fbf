// Lays tables out as sheets: a grid for two or more axes, and labelled tiles otherwise.

import { el } from "../dom.js";
import { combinations, isNumbered, placeTitles, spaced, valueText } from "./cells.js";
import { paint, shortForms } from "./palette.js";

/** @import { Axis, Layout, Table, Value } from "../types.js" */
/** @typedef {(variable: string) => HTMLElement} MakeCell */
/**
 * @typedef {object} Sheet
 * @property {HTMLElement} element
 * @property {HTMLElement} [legend]
 * @property {string[]} cells
 * @property {number} lineCount About how tall it is, in rows of a grid.
 * @property {(width: number, height: number) => Map<Value, string>} fit Sizes it for this space,
 *   and returns the short forms that its values then need.
 */

// In pixels.
const CELL = { minWidth: 22, minHeight: 19, maxHeight: 58, letter: 8.5, padding: 12 };
const WEEK = 7;
const TILES_IN_A_LINE = 5;

/**
 * The eye needs gaps in a long run of cells: between the blocks of a square, or between weeks.
 * @param {Axis} axis
 * @param {Axis} across
 */
function groupSize(axis, across) {
  const { length } = axis.labels;
  const side = Math.sqrt(length);
  const isSquare = length === across.labels.length && isNumbered(axis) && isNumbered(across);
  if (isSquare && Number.isInteger(side)) return side;
  return length % WEEK === 0 ? WEEK : length;
}

/** @param {string[]} texts */
function widest(texts) {
  return texts.reduce((most, text) => Math.max(most, [...text].length), 0) * CELL.letter;
}

/**
 * @param {Table} table
 * @param {boolean} isTitled
 * @param {MakeCell} makeCell
 */
function gridElement(table, isTitled, makeCell) {
  const [down, across] = [table.axes[0], table.axes[table.axes.length - 1]];
  const isPlain = table.axes.length === 2;
  const rows = isPlain ? down.labels : combinations(placeTitles(table).slice(0, -1));
  const columns = across.labels;
  const rowGroup = isPlain
    ? groupSize(down, across)
    : table.axes[table.axes.length - 2].labels.length;
  const columnGroup = groupSize(across, down);
  /** @type {(place: number, group: number) => string | false} */
  const gap = (place, group) => place > 0 && place % group === 0 && "gap";
  const head = columns.map((label, column) =>
    el("th", { scope: "col", class: gap(column, columnGroup) }, el("span", {}, label)),
  );
  const body = rows.map((label, row) =>
    el(
      "tr",
      { class: gap(row, rowGroup) },
      el("th", { scope: "row" }, label),
      ...columns.map((_, column) =>
        el(
          "td",
          { class: gap(column, columnGroup) },
          makeCell(table.cells[row * columns.length + column]),
        ),
      ),
    ),
  );
  const caption = [
    isTitled && spaced(table.name),
    isPlain && isNumbered(down) && down.name && `${spaced(down.name)} ↓`,
    isNumbered(across) && across.name && `${spaced(across.name)} →`,
  ]
    .filter(Boolean)
    .join("\u2003");
  return el(
    "table",
    {},
    caption && el("caption", {}, caption),
    el("thead", {}, el("tr", {}, el("td"), ...head)),
    el("tbody", {}, ...body),
  );
}

/**
 * @param {Table} table
 * @param {Map<Value, string>} forms
 */
function legend({ domain }, forms) {
  const entries = [...forms].map(([value, form]) => {
    const swatch = el("span", { class: "swatch" }, form);
    paint(swatch, domain, value);
    return el("li", {}, swatch, valueText(value));
  });
  return el("ul", { class: "legend", hidden: true }, ...entries);
}

/**
 * @param {Table} table
 * @param {boolean} isTitled
 * @param {MakeCell} makeCell
 * @returns {Sheet}
 */
function gridSheet(table, isTitled, makeCell) {
  const { domain } = table;
  const grid = gridElement(table, isTitled, makeCell);
  const forms = shortForms(domain);
  const key = legend(table, forms);
  const { labels } = table.axes[table.axes.length - 1];
  const rowCount = table.cells.length / labels.length;
  const fullWidth =
    widest((domain.values ?? [domain.min, domain.max]).map(valueText)) + CELL.padding;
  const shortWidth = Math.max(
    CELL.minWidth,
    forms.size > 0 ? widest([...forms.values()]) + 6 : fullWidth - 6,
  );
  const labelWidth = widest(labels.flatMap((label) => label.split(" "))) * 0.85;

  /** @type {Sheet["fit"]} */
  const fit = (width, height) => {
    const sideWidth = grid.tBodies[0].rows[0].cells[0].offsetWidth;
    const gaps = grid.tBodies[0].rows[0].querySelectorAll(".gap").length * 6;
    const room = Math.max(shortWidth, Math.floor((width - sideWidth - gaps) / labels.length) - 2);
    const isShort = forms.size > 0 && room < fullWidth - 6;
    key.hidden = !isShort;
    grid.classList.toggle("upright", labelWidth > room + 2);
    grid.classList.toggle("dense", room < 34);
    grid.style.setProperty("--cell-width", `${room}px`);
    grid.style.setProperty("--cell-height", `${CELL.maxHeight}px`);
    const trimmings = grid.offsetHeight + key.offsetHeight - rowCount * CELL.maxHeight;
    const tallest = Math.min(CELL.maxHeight, room, Math.floor((height - trimmings) / rowCount));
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
  return { element, legend: key, cells: table.cells, lineCount: rowCount, fit };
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
    lineCount: 1.5 * Math.ceil(tiles.length / TILES_IN_A_LINE) + 1,
    fit: () => new Map(),
  };
}

/**
 * @param {Layout} layout
 * @param {MakeCell} makeCell
 * @returns {Sheet[]}
 */
export function buildSheets({ tables }, makeCell) {
  const sheets = tables
    .filter(({ axes, cells }) => axes.length > 0 && cells.length > 0)
    .map((table) => {
      if (table.axes.length > 1) return gridSheet(table, tables.length > 1, makeCell);
      const [titles] = placeTitles(table);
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
