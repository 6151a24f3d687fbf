// Name completion for a text box: Tab takes the marked name, and the arrow keys mark another.

import { el, fill } from "../dom.js";

const MAX_SUGGESTIONS = 5;
const MIN_LETTERS = 2;

/** @param {string} text */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * The names that the end of `text` begins. A name may have several words, so any word may start it.
 * @param {string} text
 * @param {string[]} names
 * @returns {{name: string, start: number}[]} With the place in `text` that each would replace from.
 */
export function suggest(text, names) {
  const starts = [...text.matchAll(/(?<=^|[\s,(])\S/g)].map(({ index }) => index).slice(-4);
  const tails = starts.map((start) => ({ start, tail: plain(text.slice(start)) }));
  const found = names.flatMap((name) => {
    const whole = plain(name);
    const match = tails.find(({ tail }) => tail.length >= MIN_LETTERS && whole.startsWith(tail));
    return match && match.tail !== whole ? [{ name, start: match.start }] : [];
  });
  return found.slice(0, MAX_SUGGESTIONS);
}

export class Completion {
  #input;
  #names;
  /** @type {ReturnType<typeof suggest>} */
  #suggestions = [];
  #marked = 0;
  #isPicked = false; // Enter takes a name only after an arrow key, as it also ends the sentence

  /**
   * @param {HTMLInputElement} input
   * @param {string[]} names
   */
  constructor(input, names) {
    this.#input = input;
    this.#names = names;
    const id = `${input.id}-names`;
    this.element = el("ul", { id, class: "completions", role: "listbox", "aria-label": "Names" });
    input.setAttribute("role", "combobox");
    input.setAttribute("aria-autocomplete", "list");
    input.setAttribute("aria-controls", id);
    input.addEventListener("input", (event) => (event.isTrusted ? this.#open() : this.close()));
    input.addEventListener("blur", () => this.close());
    input.addEventListener("keydown", (event) => this.#press(event));
    this.close();
  }

  close() {
    this.#suggestions = [];
    this.#draw();
  }

  #open() {
    const { value, selectionStart } = this.#input;
    this.#suggestions = suggest(value.slice(0, selectionStart ?? 0), this.#names);
    this.#marked = 0;
    this.#isPicked = false;
    this.#draw();
  }

  /** @param {number} place */
  #take(place) {
    const { name, start } = this.#suggestions[place];
    this.#input.setRangeText(`${name} `, start, this.#input.selectionStart ?? start, "end");
    this.#input.dispatchEvent(new Event("input"));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { length } = this.#suggestions;
    const { key } = event;
    if (length === 0 || event.isComposing) return;
    if (key === "ArrowDown" || key === "ArrowUp") {
      this.#marked = (this.#marked + (key === "ArrowDown" ? 1 : length - 1)) % length;
      this.#isPicked = true;
      this.#draw();
    } else if ((key === "Tab" && !event.shiftKey) || (key === "Enter" && this.#isPicked)) {
      this.#take(this.#marked);
    } else if (key === "Escape") {
      this.close();
    } else {
      return;
    }
    event.preventDefault();
  }

  #draw() {
    const options = this.#suggestions.map(({ name }, place) => {
      const option = el(
        "li",
        {
          id: `${this.element.id}-${place}`,
          role: "option",
          "aria-selected": String(place === this.#marked),
        },
        name,
      );
      option.addEventListener("mousedown", (event) => {
        event.preventDefault(); // keeps the focus in the box
        this.#take(place);
      });
      return option;
    });
    fill(this.element, ...options);
    this.element.hidden = options.length === 0;
    this.#input.setAttribute("aria-expanded", String(options.length > 0));
    this.#input.setAttribute("aria-activedescendant", options[this.#marked]?.id ?? "");
  }
}
