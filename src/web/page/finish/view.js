// Filling in: browse tables that keep the rules, change or pin cells, and download the result.

import { valueText } from "../board/cells.js";
import { button, counted, el, fill, rescueFocus, setAvailable } from "../dom.js";
import { ruleItem } from "../panel/items.js";
import { waiting } from "../waiting.js";
import { downloadTable, modelDownloads } from "./downloads.js";
import { Draft } from "./draft.js";
import { CellEditor } from "./editor.js";

/** @import { Cell } from "../board/cells.js" */
/** @import { PinClash } from "../types.js" */
/** @import { Context } from "../workspace.js" */
/** @typedef {"searching" | "clash" | "unchecked" | "solved"} Phase */

/**
 * @param {Draft} draft
 * @returns {Phase}
 */
function phaseOf({ isSearching, clash, place }) {
  if (isSearching) return "searching";
  if (clash) return "clash";
  return place < 0 ? "unchecked" : "solved";
}

/**
 * @param {Draft} draft
 * @param {boolean} hasRules
 * @returns {[heading: string, detail: string]}
 */
function promptFor(draft, hasRules) {
  const { clash, tables, place, hasSeenAll } = draft;
  if (clash?.pins.length === 0)
    return ["No table can keep all of these rules", "Withdraw one of them."];
  if (clash)
    return [
      "These rules are in the way",
      "They cannot be kept along with the marked pins. Unpin a cell, or withdraw a rule.",
    ];
  if (place < 0 && draft.isSearching)
    return ["Filling in…", "Looking for a table that keeps every rule."];
  if (place < 0)
    return ["Not checked yet", "Change more cells if you like, then let tacit fill in the rest."];
  if (!hasRules) return ["Any table will do", "tacit knows no rules yet. Add one, or go to Teach."];
  if (!hasSeenAll)
    return ["This table keeps every rule", `Table ${place + 1}. Next finds another.`];
  const count =
    tables.length === 1
      ? "It is the only one."
      : `Table ${place + 1} of ${tables.length}. There are no others.`;
  return ["This table keeps every rule", count];
}

export class FinishView {
  #context;
  #draft;
  #editor;
  #heading = el("h1", { tabindex: -1 });
  #detail = el("p", { class: "muted key" });
  #extras = el("div", { class: "extras" });
  #buttons;
  /** @type {Cell | null} */
  #selected = null;
  /** @type {string | null} The rules that the table was last filled in for. Null when not on show. */
  #filledFor = null;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    const draft = new Draft(context.conversation, () => this.#draw());
    this.#draft = draft;
    this.#editor = new CellEditor(
      ({ name }, value) => draft.pin(name, value),
      (cell) => this.#togglePin(cell),
    );
    const save = () => phaseOf(draft) === "solved" && downloadTable(context, draft.values);
    this.#buttons = {
      fill: button("Fill in the rest", () => draft.isSearching || draft.fill(), {
        class: "button primary",
      }),
      download: button("Download CSV", save, { class: "button primary" }),
      previous: button("Previous", () => draft.browse(-1), { "data-repeats": true }),
      next: button("Next", () => draft.browse(1), { "data-repeats": true }),
      unpin: button("Unpin all", () => this.#unpin(Object.keys(draft.pins)), {
        class: "button quiet",
      }),
    };
    this.prompt = el("div", { "aria-live": "polite" }, this.#heading, this.#detail);
    this.dock = el(
      "div",
      { class: "finish" },
      this.#editor.element,
      this.#extras,
      el("div", { class: "row" }, ...Object.values(this.#buttons)),
      modelDownloads(context),
    );
  }

  load() {
    return this.#draft.load();
  }

  render() {
    const rules = JSON.stringify(this.#context.conversation.state.rules.map(({ rule }) => rule));
    if (rules === this.#filledFor) return;
    this.#filledFor = rules;
    this.#draft.fill();
  }

  leave() {
    this.#filledFor = null;
    this.#draft.cancel();
  }

  /** @param {Cell} cell */
  choose(cell) {
    this.#selected = cell;
    this.#draw();
  }

  /**
   * A letter or digit sets the next value that starts with it, and Delete unpins.
   * @param {Cell} cell
   * @param {KeyboardEvent} event
   */
  type(cell, { key }) {
    if (key === "Delete" || key === "Backspace") return this.#unpin([cell.name]);
    if (key.length > 1) return;
    const fitting = (cell.domain.values ?? []).filter((value) =>
      valueText(value).toLowerCase().startsWith(key.toLowerCase()),
    );
    if (fitting.length === 0) return;
    this.#selected = cell;
    this.#draft.pin(
      cell.name,
      fitting[(fitting.indexOf(this.#draft.values[cell.name]) + 1) % fitting.length],
    );
  }

  /** @param {Cell} cell */
  #togglePin({ name }) {
    if (Object.hasOwn(this.#draft.pins, name)) this.#unpin([name]);
    else this.#draft.pin(name, this.#draft.values[name]);
  }

  /** @param {string[]} names */
  #unpin(names) {
    const hadClash = phaseOf(this.#draft) === "clash";
    this.#draft.unpin(names);
    if (hadClash) this.#draft.fill();
  }

  #draw() {
    const { board } = this.#context;
    const draft = this.#draft;
    const { values, changed, clash } = draft;
    const phase = phaseOf(draft);
    const pinned = Object.keys(draft.pins);
    const name = this.#selected?.name ?? "";
    board.show(values, { changed, pinned, selected: [name] });
    if (clash) board.light({ cells: clash.pins, isFault: true });
    this.#editor.show(this.#selected, values[name], pinned.includes(name));

    const [heading, detail] = promptFor(draft, this.#context.conversation.state.rules.length > 0);
    this.#heading.textContent = heading;
    fill(
      this.#detail,
      el("span", {}, detail),
      pinned.length > 0 && el("span", { class: "key-pinned" }, `${pinned.length} pinned`),
      phase === "solved" &&
        changed.length > 0 &&
        el("span", { class: "key-changed" }, `${counted(changed.length, "cell")} changed`),
    );
    if (phase !== "searching" || this.dock.dataset.phase !== phase)
      fill(this.#extras, this.#extrasFor(phase));
    this.dock.dataset.phase = phase;
    this.#drawButtons(phase, pinned.length > 0);
  }

  /**
   * @param {Phase} phase
   * @param {boolean} hasPins
   */
  #drawButtons(phase, hasPins) {
    const buttons = this.#buttons;
    const hadFocus = document.activeElement === buttons.fill;
    const hasTable = this.#draft.place >= 0;
    buttons.fill.hidden = hasTable || phase === "clash";
    buttons.download.hidden = buttons.previous.hidden = buttons.next.hidden = !hasTable;
    buttons.unpin.hidden = !hasPins;
    setAvailable(buttons.fill, phase !== "searching");
    setAvailable(buttons.download, phase === "solved");
    setAvailable(buttons.previous, this.#draft.canBrowse(-1));
    setAvailable(buttons.next, this.#draft.canBrowse(1));
    rescueFocus(hadFocus && hasTable ? buttons.download : this.#heading);
  }

  /** @param {Phase} phase */
  #extrasFor(phase) {
    const cancel = () => {
      this.#draft.cancel();
      this.#draw();
    };
    if (phase === "searching") return waiting("Searching", "Cancel", cancel);
    return this.#draft.clash && this.#clashList(this.#draft.clash);
  }

  /** @param {PinClash} clash */
  #clashList({ rules, pins }) {
    const pinItems = pins.map((name) => {
      const text = `${this.#context.board.cells.get(name)?.title} is pinned to ${valueText(this.#draft.pins[name])}.`;
      const unpin = button("Unpin", () => this.#unpin([name]), {
        class: "button quiet",
        "aria-label": `Unpin: ${text}`,
      });
      return el("li", {}, el("p", {}, text), unpin);
    });
    return el(
      "ul",
      { class: "items clash", "aria-label": "What clashes" },
      ...rules.map((rule) => ruleItem(this.#context, rule)),
      ...pinItems,
    );
  }
}
