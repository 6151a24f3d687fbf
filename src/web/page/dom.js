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
  element.addEventListener("click", (event) => {
    // The second half of a double click would land on the next question, or the next rule.
    if (event.detail <= 1 || element.hasAttribute("data-repeats")) action();
  });
  return element;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is. The action must check too.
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
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
