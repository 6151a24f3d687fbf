// One search at a time, with its progress.

import { CallError } from "../api.js";

/** @import { Conversation } from "../conversation.js" */
/** @import { Solved, Values } from "../types.js" */
/** @typedef {{seconds?: number, cost?: number, values?: Values}} Report */

const POLL_MS = 300;
const SECONDS = 30;

export class Search {
  /** @type {Report | null} Null unless a search is on. */
  report = null;
  #conversation;
  #onChange;
  #turn = 0; // a search from an earlier turn is out of date

  /**
   * @param {Conversation} conversation
   * @param {() => void} onChange
   */
  constructor(conversation, onChange) {
    this.#conversation = conversation;
    this.#onChange = onChange;
  }

  /**
   * @param {object} request
   * @returns {Promise<Solved | null>} Null if it was cancelled or replaced.
   */
  async run(request) {
    const turn = ++this.#turn;
    this.report = {};
    this.#onChange();
    // The server ends a search that nobody asks after, so closing the tab stops it.
    const timer = setInterval(() => this.#poll(turn, false).catch(() => {}), POLL_MS);
    try {
      const solved = await this.#conversation.call("solve", {
        request: { seconds: SECONDS, ...request },
        watched: true,
      });
      return turn === this.#turn ? solved : null;
    } catch (error) {
      if (turn === this.#turn && !(error instanceof CallError && error.isCancelled)) throw error;
      return null;
    } finally {
      clearInterval(timer);
      if (turn === this.#turn) this.#end();
    }
  }

  /** Ends the search with the best that it has found. */
  settle() {
    return this.#poll(this.#turn, true);
  }

  cancel() {
    if (!this.report) return;
    this.#turn++;
    this.#end();
    void this.#conversation.call("cancel");
  }

  #end() {
    this.report = null;
    this.#onChange();
  }

  /**
   * @param {number} turn
   * @param {boolean} enough
   */
  async #poll(turn, enough) {
    const news = await this.#conversation.call("progress", { enough });
    if (turn !== this.#turn || !this.report) return;
    Object.assign(this.report, news);
    this.#onChange();
  }
}
