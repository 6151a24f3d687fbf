// Every table and set of pins that the session has had. The server keeps them as a log of changes,
// which only grows, so no tab can save over another's work. docs/web.md has the records.

import { CallError } from "../api.js";
import { notify } from "../notices.js";

/** @import { Conversation } from "../conversation.js" */
/** @import { Form, Value, Values } from "../types.js" */
/** @typedef {Record<string, Value | null>} Changes Null takes a value away. */
/**
 * @typedef {object} Version
 * @property {string} id
 * @property {string} [parent]
 * @property {string} what
 * @property {number} time
 * @property {Changes} values
 * @property {Changes} pins
 * @property {string} [name]
 * @property {boolean} [published]
 */
/** @typedef {{values: Values, pins: Values}} Table */

/**
 * @param {Values} before
 * @param {Values} after
 * @returns {Changes}
 */
export function difference(before, after) {
  return Object.fromEntries([
    ...Object.keys(before)
      .filter((name) => !Object.hasOwn(after, name))
      .map((name) => [name, null]),
    ...Object.entries(after).filter(([name, value]) => before[name] !== value),
  ]);
}

/**
 * @param {Table} table
 * @param {Version[]} versions
 * @returns {Table}
 */
function applied(table, versions) {
  const result = { values: { ...table.values }, pins: { ...table.pins } };
  for (const version of versions)
    for (const part of /** @type {const} */ (["values", "pins"]))
      for (const [name, value] of Object.entries(version[part]))
        if (value === null) delete result[part][name];
        else result[part][name] = value;
  return result;
}

// The id of the table that the user brought. It starts among the versions, and not on show.
export const OWN_VERSION = "own";

export class Versions {
  /** @type {Map<string, Version>} Oldest first. */
  all = new Map();
  /** @type {Version | undefined} */
  current;
  /** @type {Table} */
  table = { values: {}, pins: {} };
  /** That of the version before. */
  earlier = this.table;
  /** @type {{form: Form, text: string}[]} Rules that were switched off. */
  shelved = [];
  onChange = () => {};
  #conversation;
  /** @type {any[]} */
  #saved = [];
  /** @type {any[]} On show, but not yet on disk. */
  #pending = [];
  #saving = Promise.resolve(true);

  /** @param {Conversation} conversation */
  constructor(conversation) {
    this.#conversation = conversation;
  }

  get isSaving() {
    return this.#pending.length > 0;
  }

  /** The version that a redo leads to. */
  get next() {
    return [...this.all.values()].filter(({ parent }) => parent === this.current?.id).at(-1);
  }

  /** Takes over the draft of an older tacit, where there is no log yet. */
  async load() {
    await this.follow();
    const { draft } =
      this.#saved.length > 0 ? { draft: null } : await this.#conversation.call("draft");
    if (draft)
      await this.add("Saved earlier", { values: draft.values ?? {}, pins: draft.pins ?? {} });
  }

  /** Catches up with what another tab has done. */
  follow() {
    return this.#inTurn(async () => ((await this.#fetch()) && this.#replay(), true));
  }

  /**
   * @param {string | undefined} id
   * @returns {Table}
   */
  tableOf(id) {
    const line = [];
    for (
      let version = this.all.get(id ?? "");
      version;
      version = this.all.get(version.parent ?? "")
    )
      line.unshift(version);
    return applied({ values: {}, pins: {} }, line);
  }

  /**
   * Makes a new version from the one on show.
   * @param {string} what
   * @param {Partial<Table>} table
   */
  add(what, { values = this.table.values, pins = this.table.pins }) {
    const changes = {
      values: difference(this.table.values, values),
      pins: difference(this.table.pins, pins),
    };
    return this.record({
      version: { id: crypto.randomUUID(), what, time: Date.now(), ...changes },
    });
  }

  /**
   * Shows the record's effect at once, and takes it back if it cannot be saved.
   * @param {object} record
   */
  record(record) {
    this.#pending.push(record);
    this.#replay();
    return this.#inTurn(async () => {
      const isSaved = await this.#save(record).then(
        () => true,
        (error) => (notify(error.message), false),
      );
      this.#pending.shift();
      if (isSaved) this.#saved.push(record);
      this.#replay();
      return isSaved;
    });
  }

  /** @param {() => Promise<boolean>} job */
  #inTurn(job) {
    const result = this.#saving.then(job);
    this.#saving = result.catch(() => false);
    return result;
  }

  /**
   * A change made while another tab was ahead goes on top of that tab's.
   * @param {object} add
   * @returns {Promise<void>}
   */
  async #save(add) {
    try {
      await this.#conversation.call("log", { since: this.#saved.length, add });
    } catch (error) {
      if (!(error instanceof CallError && error.isStale && (await this.#fetch()))) throw error;
      return this.#save(add);
    }
  }

  async #fetch() {
    const { records } = await this.#conversation.call("log", { since: this.#saved.length });
    this.#saved.push(...records);
    return records.length > 0;
  }

  #replay() {
    const before = this.current;
    this.all = new Map();
    this.current = undefined;
    this.shelved = [];
    for (const { version, go, label, off, forget } of [...this.#saved, ...this.#pending]) {
      const rule = JSON.stringify(off?.form ?? forget);
      if (version) this.all.set(version.id, { ...version, parent: this.current?.id });
      if (version || go !== undefined) this.current = this.all.get(version?.id ?? go);
      if (label) Object.assign(this.all.get(label.id) ?? {}, label);
      if (rule) this.shelved = this.shelved.filter(({ form }) => JSON.stringify(form) !== rule);
      if (off) this.shelved.push(off);
    }
    const current = /** @type {Version | undefined} */ (this.current);
    if (current?.id !== before?.id || current?.parent !== before?.parent) {
      const isStep = current && before && current.parent === before.id;
      this.earlier = isStep ? this.table : this.tableOf(current?.parent);
      this.table = applied(this.earlier, current ? [current] : []);
    }
    this.onChange();
  }
}
