// Your table: who and what is in it, to edit, and further sheets to add.

import { call } from "../api.js";
import { listCells } from "../board/cells.js";
import { button, dialog, el, fill, setAvailable } from "../dom.js";
import { correctionsCard } from "./corrections.js";
import { MemberEditor } from "./members.js";
import { sheetCard } from "./sheets.js";
import { carriedReport, startSuccessor } from "./successor.js";

/** @import { Carried, Layout, Values } from "../types.js" */
/** @import { Context } from "../workspace.js" */
/** @typedef {Record<string, Record<string, any>>} Edits A request of `carry`. */

/**
 * The values under their cells' new names, less those that the edits take away.
 * @param {Layout} layout
 * @param {Edits} edits
 * @param {Values} values
 * @returns {Values}
 */
function translated(layout, { rename = {}, remove = {} }, values) {
  /** @type {(dimension: string, label: any) => any} */
  const renamed = (dimension, label) =>
    remove[dimension]?.includes(String(label)) ? undefined : (rename[dimension]?.[label] ?? label);
  const entries = [...listCells(layout).values()].flatMap(({ name, table, labels }) => {
    const { axes, value, name: own } = layout.schema.tables[table];
    const parts = [
      renamed(value, values[name]),
      ...labels.map((label, axis) => renamed(axes[axis], label)),
    ];
    return parts.includes(undefined)
      ? []
      : [[labels.length > 0 ? `${own}[${parts.slice(1)}]` : own, parts[0]]];
  });
  return Object.fromEntries(entries);
}

export class TableView {
  page = el("div", { class: "home" });
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  leave() {}

  render() {
    if (this.page.firstChild) return;
    const { meaning, conversation } = this.#context;
    const editors = meaning.schema.dimensions
      .filter(({ of, weekdays, members }) => !of && !weekdays && typeof members?.[0] === "string")
      .map((dimension) => new MemberEditor(meaning, dimension));
    const edits = () => {
      /** @type {Edits} */
      const request = {};
      for (const editor of editors) editor.addChanges(request);
      return request;
    };
    const problem = el("p", { class: "problem", role: "alert" });
    const save = button(
      "Save the changes",
      () => this.#review(edits()).catch((error) => fill(problem, error.message)),
      { class: "button primary" },
    );
    const editing = el("div", { class: "stack" }, ...editors.map(({ element }) => element));
    editing.addEventListener(
      "input",
      () => (fill(problem), setAvailable(save, Object.keys(edits()).length > 0)),
    );
    setAvailable(save, false);
    fill(
      this.page,
      el("h1", { tabindex: -1 }, "Your table"),
      el(
        "p",
        { class: "lead" },
        `${meaning.summary()}. You can change who and what is in it at any time, and keep your rules.`,
      ),
      el(
        "div",
        { class: "table-parts" },
        editing,
        el(
          "div",
          { class: "stack" },
          sheetCard(this.#context),
          meaning.table.axes.length > 0 && correctionsCard(this.#context),
        ),
      ),
      el(
        "div",
        { class: "row save-bar" },
        editors.length > 0 && save,
        problem,
        el("a", { class: "button", href: `#session/${conversation.id}` }, "On to your rules"),
      ),
    );
  }

  /** @param {Edits} request */
  async #review(request) {
    const context = this.#context;
    const { meaning, versions, saved } = context;
    /** @type {Carried} */
    const carried = await call("carry", { session: saved.session, request });
    const [values, pins] = [versions.table.values, versions.table.pins].map((own) =>
      translated(meaning.layout, request, own),
    );
    const apply = () =>
      startSuccessor(context, carried.model, {
        title: saved.title,
        replaces: true,
        tab: "setup",
        table: { values, pins },
      });
    if (
      carried.dropped.length + carried.changed.length === 0 &&
      !carried.remarks.some(({ doubt }) => doubt)
    )
      return apply();
    const box = dialog(
      "What this does to your rules",
      carriedReport(carried),
      button("Go ahead", () => (box.close(), apply()), { class: "button primary" }),
    );
  }
}
