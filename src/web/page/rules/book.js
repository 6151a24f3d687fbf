// What the user can do to the list of rules. Each change says what it did, and offers to undo it.

import { confirmDone } from "../notices.js";
import { withStrength } from "./strength.js";

/** @import { Conversation } from "../conversation.js" */
/** @import { Versions } from "../roster/versions.js" */
/** @import { Form, Rule } from "../types.js" */

export class RuleBook {
  #conversation;
  #versions;

  /**
   * @param {Conversation} conversation
   * @param {Versions} versions Its log also keeps the rules that are switched off.
   */
  constructor(conversation, versions) {
    this.#conversation = conversation;
    this.#versions = versions;
  }

  /** The rules that are switched off, and have not come back by an undo. */
  get resting() {
    const standing = new Set(
      this.#conversation.state.rules.map(({ form }) => JSON.stringify(form)),
    );
    return this.#versions.shelved.filter(({ form }) => !standing.has(JSON.stringify(form)));
  }

  /**
   * @param {Form} form
   * @param {Rule} [replaces]
   */
  add(form, replaces) {
    const line = { tell: form, replaces: replaces && { form: replaces.form } };
    return this.#change(line, replaces ? "The rule is changed." : "The rule is added.");
  }

  /**
   * @param {Rule} rule
   * @param {string | number | undefined} wish
   */
  weigh(rule, wish) {
    return this.add(withStrength(rule.form, wish), rule);
  }

  /** @param {Rule} rule */
  async withdraw({ form, text }) {
    if (await this.#change({ withdraw: { form, file: true } }, `Withdrawn: ${text}`))
      await this.forget(form);
  }

  /** @param {Rule} rule */
  async switchOff({ form, text }) {
    if (await this.#versions.record({ off: { form, text } }))
      await this.#change({ withdraw: { form, file: true } }, `Switched off: ${text}`);
  }

  /** @param {Form} form */
  switchOn(form) {
    return this.#change({ tell: form }, "The rule is on again.");
  }

  /** @param {Form} form One that is switched off. */
  async forget(form) {
    const key = JSON.stringify(form);
    if (this.#versions.shelved.some((rule) => JSON.stringify(rule.form) === key))
      await this.#versions.record({ forget: form });
  }

  /**
   * @param {object} line
   * @param {string} message
   */
  async #change(line, message) {
    const conversation = this.#conversation;
    if (!(await conversation.send(line))) return false;
    confirmDone(message, ["Undo", () => conversation.undo()]);
    return true;
  }
}
