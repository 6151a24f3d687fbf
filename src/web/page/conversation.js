// One session as the page knows it. The server holds the truth; this sends lines and follows.

import { call, CallError } from "./api.js";
import { clearNotice, notify } from "./notices.js";

/** @import { Answer, Readings, State } from "./types.js" */

const STALE =
  "That was not applied, because this session has moved on in another tab. " +
  "Here is where it stands now.";

export class Conversation {
  /** @type {State} */
  state = {
    step: null,
    rules: [],
    progress: { answers: 0, questions_left: null, stable: false, can_undo: false },
  };
  onChange = () => {};
  #isSending = false;
  #isClosed = false;
  #turn = 0; // a reply from an earlier turn is out of date

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /**
   * @param {string} name
   * @param {object} request
   */
  call(name, request = {}) {
    return call(name, { session: this.id, ...request });
  }

  /** Fetches the state, and follows it for as long as the learner thinks. */
  async refresh() {
    await this.#exchange(undefined);
  }

  /**
   * Sends a line of the protocol about the step on show, which the server refuses if that step no
   * longer stands.
   * @param {object} line
   * @returns {Promise<boolean>} Whether it was applied.
   */
  async reply(line) {
    const { step } = this.state;
    return step ? this.send({ ...line, id: step.id }) : false;
  }

  /**
   * Sends a line that means the same at any step.
   * @param {object} line
   * @returns {Promise<boolean>} Whether it was applied.
   */
  async send(line) {
    if (this.#isSending) return false;
    this.#isSending = true;
    try {
      await this.#exchange(line);
      clearNotice();
      return true;
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      notify(error.isStale ? STALE : error.message);
      await this.refresh().catch(() => {}); // the notice already says what is wrong
      return false;
    } finally {
      this.#isSending = false;
    }
  }

  /**
   * @param {string} sentence
   * @param {boolean} asReason Whether it is about the example on show.
   * @returns {Promise<Readings>}
   */
  read(sentence, asReason) {
    return this.call("read", { sentence, as_reason: asReason });
  }

  /** @returns {Promise<Answer[]>} Those that stand, oldest first. */
  async answers() {
    return (await this.call("view", { name: "answers" })).answers;
  }

  close() {
    this.#isClosed = true;
  }

  /** @param {object | undefined} line */
  async #exchange(line) {
    const turn = ++this.#turn;
    const state = await this.call("step", { line });
    if (turn !== this.#turn || this.#isClosed) return;
    this.state = state;
    this.onChange();
    if (!state.step) void this.refresh(); // the server waits a while before each reply
  }
}
