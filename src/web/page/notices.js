// Messages that belong to no one part of the page.

import { button, byId, el, fill } from "./dom.js";

/** @param {string} message Stays until it is closed, or the next action succeeds. */
export function notify(message) {
  const close = button("Close", clearNotice, { class: "button quiet" });
  fill(byId("notices"), el("div", { class: "notice" }, el("p", {}, message), close));
}

export function clearNotice() {
  fill(byId("notices"));
}

/** @param {string} message For screen readers. */
export function announce(message) {
  byId("announcer").textContent = message;
}
