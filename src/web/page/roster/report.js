// The side panel of the roster: broken rules, unmet wishes, what has changed, and totals.

import { valueText } from "../board/cells.js";
import { appendPage, el, fill } from "../dom.js";
import { capitalised } from "../meaning.js";
import { item, ruleItem } from "../panel/items.js";

/** @import { Board } from "../board/board.js" */
/** @import { Child } from "../dom.js" */
/** @import { Assessment, Totals, Values } from "../types.js" */
/** @import { Context } from "../workspace.js" */

const PAGE_OF_CHANGES = 12;

/**
 * "Kim Wed 3 Feb: early → off"
 * @param {Board} board
 * @param {string[]} names
 * @param {Values} before
 * @param {Values} after
 */
export function changeList(board, names, before, after) {
  const list = el("ul", { class: "items changes" });
  /** @param {string} name */
  const draw = (name) => {
    const cell = board.cells.get(name);
    const text = cell
      ? `${cell.title}: ${valueText(cell.domain, before[name])} → ${valueText(cell.domain, after[name])}`
      : name;
    return item(board, { text, cells: [name] });
  };
  appendPage(list, names, draw, PAGE_OF_CHANGES);
  return list;
}

/** @param {Totals} totals */
export function totalsTable({ columns, rows }) {
  return el(
    "table",
    { class: "totals" },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        el("td"),
        ...columns.map((name) => el("th", { scope: "col" }, capitalised(name))),
      ),
    ),
    el(
      "tbody",
      {},
      ...rows.map(({ who, totals }) =>
        el(
          "tr",
          {},
          el("th", { scope: "row" }, String(who)),
          ...totals.map((number) => el("td", {}, String(number))),
        ),
      ),
    ),
  );
}

/**
 * @param {string} title
 * @param {Child} content
 */
function section(title, content) {
  return el("section", {}, el("h2", {}, title), content);
}

export class Report {
  element = el("aside", { class: "panel report", "aria-label": "How it does" });
  #context;
  /** @type {Assessment | null} */
  #drawn = null;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /**
   * @param {Assessment | null} assessment Null leaves the last one up, dimmed.
   * @param {string[]} changed
   * @param {Values} before
   */
  show(assessment, changed, before) {
    const context = this.#context;
    const { board, versions } = context;
    this.element.setAttribute("aria-busy", String(!assessment));
    if (!assessment || assessment === this.#drawn) return;
    this.#drawn = assessment;
    const { broken, unmet = [], totals } = assessment;
    const wishes = unmet.map((wish) => {
      const element = ruleItem(context, { ...wish, wish: true });
      if (wish.who?.length)
        element.firstElementChild?.append(
          el("span", { class: "muted" }, `For ${wish.who.join(", ")}`),
        );
      return element;
    });
    const faults = el("ul", { class: "items broken" });
    appendPage(faults, broken, (rule) => ruleItem(context, rule));
    fill(
      this.element,
      broken.length > 0 && section("Broken rules", faults),
      changed.length > 0 &&
        section("What changed", changeList(board, changed, before, versions.table.values)),
      wishes.length > 0 &&
        section("Wishes not fully met", el("ul", { class: "items unmet" }, ...wishes)),
      totals &&
        totals.rows.length > 0 &&
        !board.hasLineEach &&
        section("Totals", totalsTable(totals)),
    );
  }
}
