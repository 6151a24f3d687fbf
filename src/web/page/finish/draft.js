// The table being filled in: its values, its pins, and the others that have been browsed. The
// server keeps the values and pins, so they outlast the tab.

import { CallError } from "../api.js";
import { changedCells } from "../board/board.js";
import { fillAround, findAnother } from "./search.js";

/** @import { Conversation } from "../conversation.js" */
/** @import { PinClash, Value, Values } from "../types.js" */
/** @import { Solve } from "./search.js" */

export class Draft {
  /** @type {Values} */
  values = {};
  /** @type {Values} */
  pins = {};
  /** @type {string[]} The cells that tacit changed last. */
  changed = [];
  /** @type {Values[]} Tables that keep the rules and the pins. Empty until the values are checked. */
  tables = [];
  /** @type {PinClash | undefined} */
  clash;
  hasSeenAll = false;
  isSearching = false;
  #conversation;
  #onChange;
  #turn = 0; // a search from an earlier turn is out of date
  #saving = Promise.resolve();

  /**
   * @param {Conversation} conversation
   * @param {() => void} onChange
   */
  constructor(conversation, onChange) {
    this.#conversation = conversation;
    this.#onChange = onChange;
  }

  get place() {
    return this.tables.indexOf(this.values);
  }

  async load() {
    const { draft } = await this.#conversation.call("draft");
    this.values = draft?.values ?? {};
    this.pins = draft?.pins ?? {};
  }

  /**
   * @param {string} name
   * @param {Value} value
   */
  pin(name, value) {
    const isEdit = this.values[name] !== value;
    if (isEdit) this.values = { ...this.values, [name]: value };
    this.#setPins({ ...this.pins, [name]: value }, isEdit);
  }

  /** @param {string[]} names */
  unpin(names) {
    this.#setPins(
      Object.fromEntries(Object.entries(this.pins).filter(([name]) => !names.includes(name))),
      false,
    );
  }

  /** Checks the values against the rules, and changes those that it must. */
  fill() {
    this.tables = [];
    this.clash = undefined;
    this.hasSeenAll = false;
    return this.#search(async (solve) => {
      const { solutions, clash } = await fillAround(solve, this.pins, this.values);
      this.clash = clash;
      this.tables = solutions;
      if (solutions.length > 0) this.#showTable(solutions[0]);
    });
  }

  /** @param {1 | -1} direction */
  canBrowse(direction) {
    if (this.isSearching || this.place < 0) return false;
    return this.place + direction in this.tables || (direction > 0 && !this.hasSeenAll);
  }

  /** @param {1 | -1} direction */
  async browse(direction) {
    if (!this.canBrowse(direction)) return;
    await this.#search(async (solve) => {
      const table =
        this.tables[this.place + direction] ?? (await findAnother(solve, this.pins, this.tables));
      if (!table) this.hasSeenAll = true;
      else if (!this.tables.includes(table)) this.tables.push(table);
      if (table) this.#showTable(table);
    });
  }

  cancel() {
    if (!this.isSearching) return;
    this.#turn++;
    this.isSearching = false;
    this.#conversation.call("cancel");
  }

  /**
   * @param {Values} pins
   * @param {boolean} isEdit
   */
  #setPins(pins, isEdit) {
    this.cancel();
    this.tables = isEdit || this.place < 0 ? [] : [this.values];
    this.pins = pins;
    this.changed = [];
    this.clash = undefined;
    this.hasSeenAll = false;
    this.#save();
    this.#onChange();
  }

  /** @param {Values} table */
  #showTable(table) {
    this.changed = changedCells(table, this.values);
    this.values = table;
    this.#save();
  }

  // One at a time, so that the last to be written is the latest.
  #save() {
    const write = () =>
      this.#conversation.call("draft", { draft: { values: this.values, pins: this.pins } });
    this.#saving = this.#saving.then(write, write);
  }

  /** @param {(solve: Solve) => Promise<void>} job It ends at a solve once it is out of date. */
  async #search(job) {
    const turn = ++this.#turn;
    /** @type {Solve} */
    const solve = async (request) => {
      const solved = await this.#conversation.call("solve", { request });
      if (turn !== this.#turn) throw new Error("A later search has replaced this one.");
      return solved;
    };
    this.isSearching = true;
    this.#onChange();
    try {
      await job(solve);
    } catch (error) {
      if (turn === this.#turn && !(error instanceof CallError && error.isCancelled)) throw error;
    } finally {
      if (turn === this.#turn) {
        this.isSearching = false;
        this.#onChange();
      }
    }
  }
}
