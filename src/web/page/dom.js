// Building elements. A string is always added as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {Child[]} children
 * @returns {(Node | string)[]}
 */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes False leaves one out.
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/**
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...present(children));
}

/**
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Parameters<typeof el>[1]} attributes
 */
export function button(label, action, attributes = {}) {
  const element = el("button", { type: "button", class: "button", ...attributes }, label);
  let isBusy = false;
  // A held key, or the second half of a double click, would land on the next question or rule.
  element.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
  element.addEventListener("click", async (event) => {
    if (event.detail > 1 && !element.hasAttribute("data-repeats")) return;
    if (isBusy || element.getAttribute("aria-disabled") === "true") return;
    isBusy = true;
    try {
      await action();
    } finally {
      isBusy = false;
    }
  });
  return element;
}

/**
 * A drop-down list. Values are matched by their JSON.
 * @template T
 * @param {string} label For those who cannot see what is around it.
 * @param {[text: string, value: T][]} options
 * @param {T | undefined} chosen
 * @param {(value: T) => unknown} choose
 */
export function menu(label, options, chosen, choose) {
  const list = el(
    "select",
    { "aria-label": label },
    ...options.map(([text]) => el("option", {}, text)),
  );
  const key = JSON.stringify(chosen);
  list.selectedIndex = Math.max(
    0,
    options.findIndex(([, value]) => JSON.stringify(value) === key),
  );
  list.addEventListener("change", () => choose(options[list.selectedIndex][1]));
  return list;
}

/**
 * @param {Child} label
 * @param {HTMLElement} input
 */
export function labelled(label, input) {
  return el("label", { class: "field" }, el("span", {}, label), input);
}

/**
 * Opens a dialog over the page. It is removed when it closes.
 * @param {string} title
 * @param {...Child} content
 */
export function dialog(title, ...content) {
  const element = el("dialog", { "aria-label": title });
  const close = button("Close", () => element.close(), { class: "button quiet" });
  fill(element, el("div", { class: "dialog-heading" }, el("h2", {}, title), close), ...content);
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * Asks for a line of text.
 * @param {string} title
 * @param {string} label
 * @param {string} text
 * @param {(text: string) => unknown} save
 */
export function askText(title, label, text, save) {
  const input = el("input", { type: "text", value: text, autocomplete: "off", required: true });
  const form = el(
    "form",
    { class: "stack" },
    labelled(label, input),
    el("button", { class: "button primary" }, "Save"),
  );
  const box = dialog(title, form);
  input.select();
  input.focus();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    box.close();
    save(input.value.trim());
  });
}

/**
 * A list that draws a page of items at a time: thousands at once would be slow.
 * @template Entry
 * @param {HTMLElement} list
 * @param {Entry[]} entries
 * @param {(entry: Entry) => HTMLElement} draw
 */
export function appendPage(list, entries, draw, size = 100) {
  const items = entries.slice(0, size).map(draw);
  const rest = entries.slice(size);
  list.append(...items);
  if (rest.length > 0) {
    const showMore = () => {
      more.remove();
      appendPage(list, rest, draw)[0].focus();
    };
    const more = el("li", {}, button(`Show more (${rest.length} left)`, showMore));
    list.append(more);
  }
  return items;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} element
 * @param {boolean} available
 */
export function setAvailable(element, available) {
  element.setAttribute("aria-disabled", String(!available));
}

/**
 * Pointing is by mouse or by keyboard.
 * @param {HTMLElement} element
 * @param {(isPointed: boolean) => void} react
 */
export function whenPointed(element, react) {
  element.addEventListener("mouseenter", () => react(true));
  element.addEventListener("focusin", () => react(true));
  element.addEventListener("mouseleave", () => react(false));
  element.addEventListener("focusout", () => react(false));
}

/**
 * Moves the focus to `fallback` if a change has removed or hidden the element that had it.
 * @param {HTMLElement} fallback
 */
export function rescueFocus(fallback) {
  const focused = document.activeElement;
  if (!focused || focused === document.body || focused.getClientRects().length === 0)
    fallback.focus({ preventScroll: true });
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}
