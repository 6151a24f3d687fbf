import { button, el } from "./dom.js";

/**
 * Shows that work goes on and for how long it has, with a way to end it.
 * @param {string} activity
 * @param {string} endLabel
 * @param {() => unknown} end
 */
export function waiting(activity, endLabel, end) {
  const clock = el("span", { class: "muted" }, `${activity}…`);
  const element = el(
    "div",
    { class: "waiting" },
    el("progress", { "aria-label": activity }),
    clock,
    button(endLabel, end),
  );
  const start = performance.now();
  const timer = setInterval(() => {
    if (!element.isConnected) clearInterval(timer);
    clock.textContent = `${activity}… ${Math.round((performance.now() - start) / 1000)} s`;
  }, 1000);
  return element;
}
