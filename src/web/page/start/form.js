// The form for a new table, with a preview. What is typed outlasts a reload.

import { Board } from "../board/board.js";
import { MAX_CELLS } from "../board/cells.js";
import { button, el, fill, labelled } from "../dom.js";
import { createSession } from "./create.js";
import { describe, FieldError, toMiniZinc } from "./description.js";

/** @import { Description } from "./description.js" */
/** @import { Table } from "../types.js" */

const KEPT = "tacit form";

/**
 * @param {string} legend
 * @param {[label: string, example: string]} one
 * @param {[label: string, example: string, help: string]} all
 */
function fieldset(legend, [nameLabel, nameExample], [listLabel, listExample, help]) {
  const name = el("input", {
    type: "text",
    placeholder: `e.g. ${nameExample}`,
    autocomplete: "off",
  });
  const list = el("textarea", { rows: 2, placeholder: `e.g. ${listExample}` });
  const problem = el("p", { class: "problem", role: "alert" });
  return {
    element: el(
      "fieldset",
      {},
      el("legend", {}, legend),
      labelled(nameLabel, name),
      labelled(listLabel, list),
      el("p", { class: "muted help" }, help),
      problem,
    ),
    list,
    problem,
    read: () => ({ name: name.value, list: list.value }),
  };
}

/** @param {HTMLTextAreaElement} list Receives the range. */
function datesField(list) {
  const [from, to] = [0, 1].map(() => el("input", { type: "date" }));
  const use = button("Use these dates", () => {
    if (!from.value || !to.value) return (from.value ? to : from).focus();
    list.value = `${from.value} to ${to.value}`;
    list.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return el(
    "details",
    { class: "help" },
    el("summary", {}, "Pick dates"),
    el("div", { class: "row" }, labelled("From", from), labelled("To", to), use),
  );
}

/**
 * @param {Description} description
 * @returns {HTMLElement}
 */
function previewBoard({ axes, cell }) {
  const length = axes.reduce((product, { members }) => product * members.length, 1);
  if (length > MAX_CELLS)
    throw new FieldError("columns", `The page can show at most ${MAX_CELLS} cells.`);
  /** @type {Table} */
  const table = {
    name: "",
    axes: axes.map(({ name, members }) => ({ name, labels: members })),
    domain: {
      name: cell.name,
      kind: "enum",
      min: 1,
      max: cell.members.length,
      values: cell.members,
    },
    cells: Array.from({ length }, (_, place) => String(place)),
  };
  const board = new Board({
    tables: [table],
    schema: { dimensions: [], groups: [], tables: [], weekend: [] },
  });
  const width = axes.at(-1)?.members.length ?? 1;
  /** @param {number} place */
  const sample = (place) =>
    cell.members[((place % width) + Math.floor(place / width)) % cell.members.length];
  board.show(Object.fromEntries(table.cells.map((name, place) => [name, sample(place)])));
  return board.element;
}

export function formScreen() {
  const title = el("input", { type: "text", placeholder: "My table", autocomplete: "off" });
  const groupList = el("textarea", { rows: 2, placeholder: "e.g. Senior: Anna, Ben" });
  const fields = {
    rows: fieldset(
      "Rows",
      ["Each row is a…", "Nurse"],
      ["List the rows", "Anna, Ben, Chloe", "For names with commas, use a line each."],
    ),
    columns: fieldset(
      "Columns, if there is more than one",
      ["Each column is a…", "Day"],
      ["List the columns", "Mon-Sun, or 1-28", "A range stands for all that it spans."],
    ),
    cells: fieldset(
      "Cells",
      ["Each cell holds a…", "Shift"],
      [
        "List the choices",
        "early, late, off",
        "Shifts may have times or hours: early 7:00-15:00, or long 12h.",
      ],
    ),
    groups: { list: groupList, problem: el("p", { class: "problem", role: "alert" }) },
  };
  const { rows, columns, cells, groups } = fields;
  columns.problem.before(datesField(columns.list));
  const problem = el("p", { class: "problem", role: "alert" });
  const preview = el("section", { class: "preview", "aria-label": "Preview" });
  const form = el(
    "form",
    {},
    labelled("Name", title),
    rows.element,
    columns.element,
    cells.element,
    labelled("Groups, if any, a line each", groupList),
    groups.problem,
    problem,
    el("button", { class: "button primary" }, "Start"),
  );
  const inputs = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, textarea")]);
  const kept = JSON.parse(sessionStorage.getItem(KEPT) ?? "[]");
  inputs.forEach((input, place) => (input.value = kept[place] ?? ""));
  const read = () => describe(rows.read(), columns.read(), cells.read(), groupList.value);

  const refresh = () => {
    sessionStorage.setItem(KEPT, JSON.stringify(inputs.map(({ value }) => value)));
    for (const place of [problem, ...Object.values(fields).map((field) => field.problem)])
      fill(place);
    try {
      fill(preview, previewBoard(read()));
    } catch {
      fill(preview, el("p", { class: "muted" }, "Your table will appear here."));
    }
  };
  const start = async () => {
    previewBoard(read());
    const label = { title: title.value.trim() || title.placeholder };
    await createSession({ name: "table.mzn", label, minizinc: toMiniZinc(read()) }, async () =>
      sessionStorage.removeItem(KEPT),
    );
  };
  /** @param {Error} error */
  const complain = (error) => {
    const field = error instanceof FieldError ? fields[error.field] : null;
    fill(field?.problem ?? problem, error.message);
    field?.list.focus();
    (field?.problem ?? problem).scrollIntoView({ block: "nearest" });
  };
  form.addEventListener("input", refresh);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start().catch(complain);
  });
  refresh();
  return el(
    "div",
    { class: "home" },
    el("h1", { tabindex: -1 }, "Describe your table"),
    el(
      "p",
      { class: "lead" },
      "Put commas between the items of a list, or paste it from a spreadsheet.",
    ),
    el("div", { class: "form-and-preview" }, form, preview),
  );
}
