// One session as the page knows it. The server holds the truth; this sends lines and follows.

import { call, CallError } from "./api.js";
import { clearNotice, notify } from "./notices.js";

/** @import { Answer, Form, Readings, Rule, State } from "./types.js" */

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
  #sending = Promise.resolve(false); // lines go one at a time
  #repliedTo = "";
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
    if (!step || this.#repliedTo === step.id) return false;
    this.#repliedTo = step.id;
    const isApplied = await this.send({ ...line, id: step.id });
    this.#repliedTo = "";
    return isApplied;
  }

  /**
   * Sends a line that means the same at any step.
   * @param {object} line
   * @returns {Promise<boolean>} Whether it was applied.
   */
  async send(line) {
    const earlier = this.#sending;
    this.#sending = earlier.then(() => this.#send(line));
    return this.#sending;
  }

  undo() {
    return this.reply({ answer: "undo" });
  }

  /** Catches up with what another tab has done. */
  async follow() {
    const { revision } = await this.call("pulse");
    if (revision === this.state.revision || !this.state.step) return false;
    await (this.#sending = this.#sending.then(() =>
      this.refresh().then(
        () => true,
        () => false,
      ),
    ));
    return true;
  }

  /**
   * What each form means here. One that does not fit the table gives its fault instead.
   * @param {Form[]} forms
   * @param {boolean} asReason
   * @returns {Promise<(Rule | {fault: string})[]>}
   */
  async describe(forms, asReason = false) {
    /** @type {{each: Readings[]}} */
    const { each } = await this.call("read", { forms, as_reason: asReason });
    return each.map(
      ({ readings, remark = "" }, index) =>
        readings.find(({ form }) => JSON.stringify(form) === JSON.stringify(forms[index])) ?? {
          fault: remark.replace(/^.*the rule's form: /, ""),
        },
    );
  }

  /** @param {object} line */
  async #send(line) {
    try {
      await this.#exchange(line);
      clearNotice();
      return true;
    } catch (error) {
      notify(
        error instanceof CallError && error.isStale ? STALE : /** @type {Error} */ (error).message,
      );
      await this.refresh().catch(() => {}); // the notice already says what is wrong
      return false;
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
