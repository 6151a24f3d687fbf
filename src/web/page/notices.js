// Messages that belong to no one part of the page.

import { button, byId, el, fill } from "./dom.js";

/** @param {string} message Stays until it is closed, or the next action succeeds. */
export function notify(message) {
  const close = button("Close", clearNotice, { class: "button quiet" });
  fill(byId("notices"), el("div", { class: "notice" }, el("p", {}, message), close));
}

/**
 * Says what has just been done, with a way to take it back.
 * @param {string} message
 * @param {[label: string, action: () => unknown]} [offer]
 */
export function confirmDone(message, offer) {
  const act =
    offer && button(offer[0], () => (clearNotice(), offer[1]()), { class: "button quiet" });
  const close = button("Close", clearNotice, { class: "button quiet" });
  fill(byId("notices"), el("div", { class: "notice done" }, el("p", {}, message), act, close));
}

export function clearNotice() {
  fill(byId("notices"));
}

/** @param {string} message For screen readers. */
export function announce(message) {
  byId("announcer").textContent = message;
}
