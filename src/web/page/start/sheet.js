// "Is this your table?": the user's sheet with each part marked. A click changes any part.

import { call } from "../api.js";
import { button, el, fill, labelled, menu } from "../dom.js";
import { remarkList } from "../table/successor.js";
import { createSession } from "./create.js";
import { OWN_VERSION } from "../roster/versions.js";
import { jobScreen } from "./job.js";

/** @import { Upload } from "../files.js" */
/** @import { Remark, Values } from "../types.js" */
/** @typedef {{name: string, used: boolean, cells: string[][], parts: string[]}} Worksheet */
/**
 * @typedef {object} Reading
 * @property {string} [problem]
 * @property {string} [error]
 * @property {string} [summary]
 * @property {string} csv
 * @property {Values} values
 * @property {Record<string, any>} [layout]
 * @property {Worksheet[]} worksheets
 * @property {Remark[]} [remarks]
 */

const MAX_ROWS = 60;
const MAX_COLUMNS = 70;
/** @type {Record<string, string>} */
const PARTS = {
  h: "heading",
  l: "names",
  f: "facts",
  c: "entries",
  s: "group",
  k: "key",
  x: "left out",
};
/** @type {Record<"rows" | "columns", [string, string][]>} What a line can be, with the correction that says so. */
const ROLES = {
  rows: [
    ["A heading", "header_rows"],
    ["Entries", "keep_rows"],
    ["Leave it out", "skip_rows"],
  ],
  columns: [
    ["Names", "label_columns"],
    ["A fact, such as grade", "fact_columns"],
    ["Entries", "keep_columns"],
    ["Leave it out", "skip_columns"],
  ],
};
const USES = [
  ["example", "A good example", "tacit looks for your rules in it."],
  [
    "fixed",
    "Fixed entries, such as booked leave",
    "What is filled in stays, and tacit does the rest.",
  ],
  ["neither", "Neither", "Use only its names and dates."],
];

/** @param {number} index From 0. */
function columnName(index) {
  return (
    (index < 26 ? "" : String.fromCharCode(64 + Math.floor(index / 26))) +
    String.fromCharCode(65 + (index % 26))
  );
}

/** @type {{element: HTMLElement} | null} */
let pending = null;

/**
 * Reads a sheet and goes to the screen about it.
 * @param {Upload} sheet
 */
export async function openSheet(sheet) {
  const reading = await call("sheet", sheet);
  pending = reading.job ? { element: jobScreen(reading, sheet) } : new SheetScreen(sheet, reading);
  location.hash = "sheet";
}

/** The screen about the sheet that was opened last, if any. */
export function sheetScreen() {
  return pending?.element;
}

class SheetScreen {
  element = el("div", { class: "home wide" });
  #sheet;
  #reading;
  /** @type {Record<string, any>} */
  #corrections = {};
  #use = "example";
  #chooser = el("div", {
    class: "row chooser",
    role: "group",
    "aria-label": "Change a part",
    "aria-live": "polite",
  });
  #problem = el("p", { class: "problem", role: "alert" });

  /**
   * @param {Upload} sheet
   * @param {Reading} reading
   */
  constructor(sheet, reading) {
    this.#sheet = sheet;
    this.#reading = reading;
    this.#draw();
  }

  /** @param {Record<string, any>} corrections */
  async #correct(corrections) {
    try {
      this.#reading = await call("sheet", { ...this.#sheet, corrections });
      this.#corrections = corrections;
      this.#draw();
      this.element.querySelector("h1")?.focus({ preventScroll: true });
    } catch (error) {
      fill(this.#problem, /** @type {Error} */ (error).message);
    }
  }

  /**
   * @param {"rows" | "columns"} kind
   * @param {string | number} line
   */
  #roleButtons(kind, line) {
    /** @param {string} chosen */
    const give = (chosen) => {
      const corrections = { ...this.#corrections };
      for (const [, key] of ROLES[kind]) {
        /** @type {unknown[]} */
        const lines = corrections[key] ?? this.#reading.layout?.[key] ?? [];
        if (key === chosen || lines.includes(line))
          corrections[key] = [
            ...lines.filter((other) => other !== line),
            ...(key === chosen ? [line] : []),
          ];
      }
      return this.#correct(corrections);
    };
    const name = `${kind === "rows" ? "Row" : "Column"} ${line}`;
    return el(
      "span",
      { class: "row" },
      el("strong", {}, `${name} is:`),
      ...ROLES[kind].map(([label, key]) =>
        button(label, () => give(key), { "aria-label": `${name} is: ${label}` }),
      ),
    );
  }

  /** @param {Worksheet} worksheet */
  #grid({ cells, parts }) {
    const width = Math.min(MAX_COLUMNS, Math.max(0, ...cells.map((row) => row.length)));
    const columns = Array.from({ length: width }, (_, index) => columnName(index));
    /** @type {(row?: number, column?: string) => void} */
    const choose = (row, column) => {
      fill(
        this.#chooser,
        row !== undefined && this.#roleButtons("rows", row),
        column && this.#roleButtons("columns", column),
      );
      this.#chooser.querySelector("button")?.focus();
    };
    const rows = cells.slice(0, MAX_ROWS).map((texts, row) =>
      el(
        "tr",
        {},
        el(
          "th",
          { scope: "row" },
          button(String(row + 1), () => choose(row + 1), {
            class: "line",
            "aria-label": `Change row ${row + 1}`,
          }),
        ),
        ...columns.map((column, index) => {
          const part = parts[row]?.[index] ?? ".";
          const cell = el(
            "td",
            { class: part in PARTS && `part-${part}`, title: PARTS[part] },
            texts[index],
          );
          cell.addEventListener("click", () => choose(row + 1, column));
          return cell;
        }),
      ),
    );
    const head = columns.map((column) =>
      el(
        "th",
        { scope: "col" },
        button(column, () => choose(undefined, column), {
          class: "line",
          "aria-label": `Change column ${column}`,
        }),
      ),
    );
    const present = Object.entries(PARTS).filter(([part]) =>
      parts.some((row) => row.includes(part)),
    );
    return [
      el(
        "ul",
        { class: "row parts" },
        ...present.map(([part, name]) => el("li", { class: `part-${part}` }, name)),
      ),
      el(
        "div",
        { class: "scrolls worksheet" },
        el("table", {}, el("thead", {}, el("tr", {}, el("td"), ...head)), el("tbody", {}, ...rows)),
      ),
      cells.length > MAX_ROWS &&
        el("p", { class: "muted" }, `These are the first ${MAX_ROWS} rows.`),
    ];
  }

  async #start() {
    const { problem = "", csv } = this.#reading;
    const { name, file } = this.#sheet;
    const label = { workbook: name, corrections: this.#corrections };
    await createSession(
      { name, file, label, minizinc: problem, examples: this.#use === "example" ? csv : undefined },
      async (session) => {
        if (this.#use === "example") {
          const values = this.#reading.values ?? {};
          const version = {
            id: OWN_VERSION,
            what: `As in ${name}`,
            time: Date.now(),
            values,
            pins: {},
          };
          await call("log", { session, since: 0, add: { version } });
          await call("log", { session, since: 1, add: { go: null } });
        }
        if (this.#use !== "fixed") return;
        const { examples } = await call("attach", {
          session,
          name,
          file,
          request: { ...this.#corrections, as: "entries" },
        });
        const version = {
          id: crypto.randomUUID(),
          what: `Fixed entries from ${name}`,
          time: Date.now(),
          values: examples[0],
          pins: examples[0],
        };
        await call("log", { session, since: 0, add: { version } });
      },
    );
  }

  #useField() {
    const choices = USES.map(([use, title, about]) => {
      const input = el("input", { type: "radio", name: "use", checked: use === this.#use });
      input.addEventListener("change", () => (this.#use = use));
      return el(
        "label",
        { class: "check" },
        input,
        el("span", {}, el("strong", {}, title), el("span", { class: "muted" }, ` ${about}`)),
      );
    });
    return el("fieldset", {}, el("legend", {}, "What is filled in is"), ...choices);
  }

  #draw() {
    const { worksheets, summary, error, remarks = [], layout, values = {} } = this.#reading;
    const name = this.#corrections.worksheet ?? layout?.worksheet;
    const shown =
      worksheets.find((worksheet) => worksheet.name === name) ??
      worksheets.find(({ used }) => used) ??
      worksheets[0];
    /** @type {[string, any][]} */
    const codes = [
      ["nothing", undefined],
      ...[...new Set(Object.values(values))].map(
        (code) => /** @type {[string, any]} */ ([String(code), String(code)]),
      ),
    ];
    fill(this.#chooser, el("p", { class: "muted" }, "If a part is marked wrongly, click it."));
    fill(this.#problem, error);
    fill(
      this.element,
      el("h1", { tabindex: -1 }, error ? "Where is your table?" : "Is this your table?"),
      el("p", { class: "lead" }, summary ? `${this.#sheet.name}: ${summary}.` : this.#sheet.name),
      el(
        "div",
        { class: "stack" },
        remarkList(remarks.filter(({ doubt }) => doubt)),
        el(
          "div",
          { class: "row choices" },
          !error && this.#useField(),
          worksheets.length > 1 &&
            labelled(
              "Worksheet",
              menu(
                "Worksheet",
                worksheets.map((one) => [one.name, one.name]),
                shown?.name,
                (worksheet) => this.#correct({ worksheet }),
              ),
            ),
          !error &&
            labelled(
              "A day off is written",
              menu("A day off is written", codes, layout?.rest ?? undefined, (rest) =>
                this.#correct({ ...this.#corrections, rest }),
              ),
            ),
        ),
        ...(shown ? this.#grid(shown) : []),
        this.#chooser,
        this.#problem,
      ),
      remarkList(remarks.filter(({ doubt }) => !doubt)),
      el(
        "div",
        { class: "row save-bar" },
        !error &&
          button(
            "Yes, this is my table",
            () => this.#start().catch((failure) => fill(this.#problem, failure.message)),
            { class: "button primary large" },
          ),
        Object.keys(this.#corrections).length > 0 &&
          button("Undo my changes", () => this.#correct({})),
        el("a", { class: "button", href: "#" }, "Choose another file"),
      ),
    );
  }
}
