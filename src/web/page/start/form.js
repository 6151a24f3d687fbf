// The form for a new table, with a preview.

import { Board } from "../board/board.js";
import { MAX_CELLS } from "../board/cells.js";
import { el, fill } from "../dom.js";
import { createSession } from "./create.js";
import { describe, toMiniZinc } from "./description.js";

/** @import { Description } from "./description.js" */
/** @import { Table } from "../types.js" */

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
function labelled(label, input) {
  return el("label", {}, el("span", {}, label), input);
}

/**
 * @param {string} legend
 * @param {[label: string, example: string]} one
 * @param {[label: string, example: string]} all
 */
function fieldset(legend, [nameLabel, nameExample], [listLabel, listExample]) {
  const name = el("input", {
    type: "text",
    placeholder: `e.g. ${nameExample}`,
    autocomplete: "off",
  });
  const list = el("textarea", { rows: 2, placeholder: `e.g. ${listExample}` });
  return {
    element: el(
      "fieldset",
      {},
      el("legend", {}, legend),
      labelled(nameLabel, name),
      labelled(listLabel, list),
    ),
    read: () => ({ name: name.value, list: list.value }),
  };
}

/**
 * @param {Description} description
 * @returns {HTMLElement}
 */
function previewBoard({ axes, cell }) {
  const length = axes.reduce((product, { members }) => product * members.length, 1);
  if (length > MAX_CELLS) throw new Error(`The page can show at most ${MAX_CELLS} cells.`);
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
  const board = new Board({ tables: [table] });
  const width = axes.at(-1)?.members.length ?? 1;
  /** @param {number} place */
  const sample = (place) =>
    cell.members[((place % width) + Math.floor(place / width)) % cell.members.length];
  board.show(Object.fromEntries(table.cells.map((name, place) => [name, sample(place)])));
  return board.element;
}

export function formScreen() {
  const title = el("input", { type: "text", placeholder: "My table", autocomplete: "off" });
  const rows = fieldset("Rows", ["Each row is a…", "Nurse"], ["List the rows", "Anna, Ben, Chloe"]);
  const columns = fieldset(
    "Columns, if there is more than one",
    ["Each column is a…", "Day"],
    ["List the columns", "Mon-Sun, or 1-28"],
  );
  const cells = fieldset(
    "Cells",
    ["Each cell holds a…", "Shift"],
    ["List the choices", "early, late, off"],
  );
  const problem = el("p", { class: "problem", role: "alert" });
  const preview = el("section", { class: "preview", "aria-label": "Preview" });
  const form = el(
    "form",
    {},
    labelled("Name", title),
    rows.element,
    columns.element,
    cells.element,
    el("button", { class: "button primary" }, "Start"),
    problem,
  );
  const read = () => describe(rows.read(), columns.read(), cells.read());

  const refresh = () => {
    fill(problem);
    try {
      fill(preview, previewBoard(read()));
    } catch {
      fill(preview, el("p", { class: "muted" }, "Your table will appear here."));
    }
  };
  const start = async () => {
    previewBoard(read());
    const name = `${title.value.trim().replaceAll("/", "-") || title.placeholder}.mzn`;
    await createSession({ name, minizinc: toMiniZinc(read()) });
  };
  form.addEventListener("input", refresh);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start().catch((error) => fill(problem, error.message));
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
