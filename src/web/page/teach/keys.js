// The one-letter answers. A letter answers only if no other follows at once, so a sentence typed
// outside its box goes into the box and answers nothing.

const WORD_GAP_MS = 350;

export class AnswerKeys {
  #actions;
  #type;
  /** @type {{letter: string, timer: number} | null} */
  #waiting = null;

  /**
   * @param {Record<string, () => () => unknown>} actions By capital letter. Each is called at the
   *   key press, and what it returns when the letter turns out to stand alone.
   * @param {(text: string) => void} type
   */
  constructor(actions, type) {
    this.#actions = actions;
    this.#type = type;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, target } = event;
    const isInField =
      target instanceof Element && target.closest("input, textarea, select, dialog");
    if (isInField || event.ctrlKey || event.metaKey || event.altKey || [...key].length > 1) return;
    if (key === " " && !this.#waiting) return;
    event.preventDefault();
    if (event.repeat) return;
    const earlier = this.#waiting?.letter ?? "";
    this.cancel();
    const action = earlier ? undefined : this.#actions[key.toUpperCase()]?.();
    if (!action) return this.#type(earlier + key);
    const timer = setTimeout(() => (this.cancel(), action()), WORD_GAP_MS);
    this.#waiting = { letter: key, timer };
  }

  cancel() {
    clearTimeout(this.#waiting?.timer);
    this.#waiting = null;
  }
}
