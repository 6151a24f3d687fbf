// The table on paper. Its columns are cut into runs that fit a page, each with its own headings.

import { isBlank, valueText } from "../board/cells.js";
import { Grid } from "../board/grid.js";
import { paint, shortForms } from "../board/palette.js";
import { legend } from "../board/sheets.js";
import { el } from "../dom.js";
import { totalsTable } from "./report.js";

/** @import { Board } from "../board/board.js" */
/** @import { Layout, Table, Totals, Values } from "../types.js" */

// In letters of print.css, on the narrowest usual page: A4 upright.
const PAGE_WIDTH = 96;
const PADDING = 2;
const LONGEST_WORD = 16;
const WEEK = 7;

/** @param {string[]} texts */
function widest(texts) {
  return Math.min(
    LONGEST_WORD,
    Math.max(1, ...texts.flatMap((text) => text.split(" ")).map((word) => word.length)),
  );
}

/**
 * @param {Layout} layout
 * @param {Table} table
 * @param {Values} values
 */
function gridPages(layout, table, values) {
  const { domain, axes } = table;
  const count = axes[axes.length - 1].labels.length;
  const whole = new Grid(layout, table, () => el("span"));
  const room = PAGE_WIDTH - LONGEST_WORD - PADDING;
  const texts = (domain.values ?? [domain.min, domain.max]).map((value) =>
    valueText(domain, value),
  );
  /** @param {string[]} words */
  const fitting = (words) =>
    Math.floor(room / (widest([...words, ...whole.headingWords]) + PADDING));
  const short = shortForms(domain);
  const forms = fitting(texts) < count && short.size > 0 ? short : new Map();
  const most = fitting(forms.size > 0 ? [...forms.values()] : texts);
  const run =
    most < count && most > WEEK && whole.isCalendar
      ? most - (most % WEEK)
      : Math.ceil(count / Math.ceil(count / most));
  /** @param {string} name */
  const makeCell = (name) => {
    const value = values[name];
    const cell = el(
      "span",
      { class: "printed" },
      value !== undefined &&
        !isBlank(domain, value) &&
        (forms.get(value) ?? valueText(domain, value)),
    );
    paint(cell, domain, value);
    return cell;
  };
  const key = legend(table, forms);
  key.hidden = forms.size === 0;
  return [
    ...Array.from(
      { length: Math.ceil(count / run) },
      (_, page) => new Grid(layout, table, makeCell, [page * run, (page + 1) * run]).element,
    ),
    key,
  ];
}

/**
 * @param {{layout: Layout, board: Board, title: string, values: Values, totals?: Totals}} content
 */
export function paperCopy({ layout, board, title, values, totals }) {
  const listed = [...board.cells.values()].filter(({ labels }) => labels.length < 2);
  const lines = listed.map(({ name, title: place, domain }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, place),
      el("td", {}, Object.hasOwn(values, name) && valueText(domain, values[name])),
    ),
  );
  return [
    el("h1", {}, title),
    ...layout.tables
      .filter(({ axes }) => axes.length > 1)
      .flatMap((table) => gridPages(layout, table, values)),
    lines.length > 0 && el("table", {}, el("tbody", {}, ...lines)),
    totals && totals.rows.length > 0 && totalsTable(totals),
  ];
}
