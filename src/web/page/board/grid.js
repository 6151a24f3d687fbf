// A table of two or more axes as rows and columns, with its calendar above and its totals beside it.

import { el, fill } from "../dom.js";
import { capitalised, monthOf } from "../meaning.js";
import { combinations, isNumbered, placeTitles, spaced, valueText } from "./cells.js";

/** @import { Axis, Dimension, Layout, Table, Totals, Values } from "../types.js" */

const MAX_TOTAL_LINES = 8;

/**
 * The places before which the eye needs a gap: between weeks, or the blocks of a square.
 * @param {Axis} axis
 * @param {Dimension | undefined} dimension
 */
function gapsOf({ labels, block = 0 }, dimension) {
  const starts =
    dimension?.weeks ?? labels.map((_, place) => place).filter((place) => place % block === 0);
  return new Set(starts.filter((place) => place > 0));
}

export class Grid {
  #table;
  #head;
  #rows;
  #foot = el("tfoot");
  #columns;
  #drawnColumns = "";

  /**
   * @param {Layout} layout
   * @param {Table} table
   * @param {(variable: string) => HTMLElement} makeCell
   * @param {[from: number, to: number]} [range] Of the columns to show.
   */
  constructor(layout, table, makeCell, range) {
    const { schema } = layout;
    const [down, across] = [table.axes[0], table.axes[table.axes.length - 1]];
    const [side, top] = [down, across].map((axis) =>
      schema.dimensions.find(({ name }) => name === axis.dimension),
    );
    const isPlain = table.axes.length === 2;
    const titles = combinations(placeTitles(layout, table).slice(0, -1)).map((parts) =>
      parts.join(" "),
    );
    const rows = isPlain && !side?.dated ? down.labels : titles;
    const run = table.axes[table.axes.length - 2].labels.length;
    const rowGaps = isPlain
      ? gapsOf(down, side)
      : new Set(rows.map((_, row) => row).filter((row) => row > 0 && row % run === 0));
    const columnGaps = gapsOf(across, top);

    this.#table = table;
    this.hasPeopleDown = isPlain && side?.role === "people";
    this.isCalendar = Boolean(top?.weekdays && (top.dated || isNumbered(across)));
    this.#columns = across.labels
      .map((label, place) => {
        const weekday = top?.weekdays?.[place] ?? "";
        const words = this.isCalendar
          ? [weekday.slice(0, 2), top?.dated ? String(Number(label.slice(-2))) : label]
          : [label];
        const style = [
          columnGaps.has(place) && "gap",
          schema.weekend.includes(weekday) && "weekend",
        ];
        return { place, words, style: style.filter(Boolean).join(" ") || false };
      })
      .slice(...(range ?? []));
    this.headingWords = this.#columns.flatMap(({ words }) =>
      words.flatMap((word) => word.split(" ")),
    );
    this.#head = el(
      "tr",
      {},
      el("td"),
      ...this.#columns.map(({ words, style }) =>
        el("th", { scope: "col", class: style }, ...words.map((word) => el("span", {}, word))),
      ),
    );
    this.#rows = rows.map((label, row) =>
      el(
        "tr",
        { class: rowGaps.has(row) && "gap" },
        el("th", { scope: "row" }, label),
        ...this.#columns.map(({ place, style }) =>
          el("td", { class: style }, makeCell(table.cells[row * across.labels.length + place])),
        ),
      ),
    );
    const dates = top?.dated ? this.#columns.map(({ place }) => across.labels[place]) : [];
    const caption = [
      layout.tables.length > 1 && spaced(table.name),
      isPlain && isNumbered(down) && down.name && `${spaced(down.name)} ↓`,
      isNumbered(across) && across.name && `${spaced(across.name)} →`,
      [...new Set(dates.map(monthOf))].join(" to "),
    ]
      .filter(Boolean)
      .join("\u2003");
    this.element = el(
      "table",
      { class: this.isCalendar && "calendar" },
      caption && el("caption", {}, caption),
      el("thead", {}, this.#head),
      el("tbody", {}, ...this.#rows),
      this.#foot,
    );
  }

  /**
   * @param {Totals | null} totals
   * @param {Values} values
   * @returns {boolean} Whether its size may have changed.
   */
  showTotals(totals, values) {
    if (!this.hasPeopleDown) return false;
    const columns = totals?.columns ?? [];
    const isNew = this.#drawnColumns !== columns.join();
    this.#drawnColumns = columns.join();
    if (isNew) {
      for (const old of this.element.querySelectorAll(".total")) old.remove();
      this.#head.append(
        ...columns.map((name) =>
          el("th", { scope: "col", class: "total" }, el("span", {}, capitalised(name))),
        ),
      );
      for (const row of this.#rows) row.append(...columns.map(() => el("td", { class: "total" })));
    }
    const byPerson = new Map(
      totals?.rows.map(({ who, totals: numbers }) => [String(who), numbers]),
    );
    this.#table.axes[0].labels.forEach((person, row) =>
      byPerson.get(person)?.forEach((number, column) => {
        const cell = this.#rows[row].cells[1 + this.#columns.length + column];
        if (cell.textContent !== String(number)) cell.textContent = String(number);
      }),
    );
    const counts = totals ? this.#headCounts(values) : [];
    // A large table is slow to lay out again.
    if (counts.map((row) => row.textContent).join("") !== this.#foot.textContent)
      fill(this.#foot, ...counts);
    return isNew;
  }

  /** @param {Values} values */
  #headCounts(values) {
    const { domain, cells, axes } = this.#table;
    const counted =
      domain.kind === "int" && domain.meaning?.rest === undefined
        ? []
        : (domain.meaning?.working ?? domain.values ?? []);
    const width = axes[1].labels.length;
    return (counted.length > MAX_TOTAL_LINES ? [] : counted).map((value) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, capitalised(valueText(domain, value))),
        ...this.#columns.map(({ place, style }) =>
          el(
            "td",
            { class: style },
            String(
              this.#rows.filter((_, row) => values[cells[row * width + place]] === value).length,
            ),
          ),
        ),
      ),
    );
  }
}
