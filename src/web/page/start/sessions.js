// The cards of saved sessions.

import { call } from "../api.js";
import { askText, button, el, fill } from "../dom.js";

/** @import { Saved } from "../types.js" */

const RECENT_SESSIONS = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {Saved} saved
 * @param {() => Promise<void>} refresh
 */
function sessionItem({ session, title, changed, summary, superseded }, refresh) {
  /** @type {(name: string, request?: object) => Promise<void>} */
  const change = (name, request) => call(name, { session, ...request }).then(refresh);
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const act = (label, action) =>
    button(label, action, { class: "button quiet", "aria-label": `${label} ${title}` });
  return el(
    "li",
    {},
    el(
      "a",
      { href: `#session/${session}` },
      el("strong", {}, superseded ? `${title} (before a change)` : title),
      el("span", {}, summary),
      el("span", {}, `Changed ${WHEN.format(changed * 1000)}`),
    ),
    el(
      "div",
      { class: "actions" },
      act("Rename", () =>
        askText("Rename", "Name", title, (text) => change("label", { label: { title: text } })),
      ),
      act("Copy", () => change("copy", { label: { title: `${title} (copy)`, superseded: false } })),
      act(
        "Delete",
        () =>
          confirm(`Delete “${title}”, with its rules and tables? This cannot be undone.`) &&
          change("delete"),
      ),
    ),
  );
}

/** @param {Saved[]} first */
export function sessionSection(first) {
  const element = el("section");
  const refresh = async () => {
    draw((await call("home")).sessions);
    element.querySelector("h2")?.focus();
  };
  /** @param {Saved[]} sessions */
  const draw = (sessions) => {
    const sorted = [...sessions].sort(
      (a, b) =>
        Number(Boolean(a.superseded)) - Number(Boolean(b.superseded)) || b.changed - a.changed,
    );
    const items = sorted.map((saved) => sessionItem(saved, refresh));
    const older = items.splice(
      Math.min(RECENT_SESSIONS, sessions.filter(({ superseded }) => !superseded).length),
    );
    element.hidden = sessions.length === 0;
    fill(
      element,
      el("h2", { tabindex: -1 }, "Carry on"),
      el("ul", { class: "sessions" }, ...items),
      older.length > 0 &&
        el(
          "details",
          {},
          el("summary", {}, `${older.length} older`),
          el("ul", { class: "sessions" }, ...older),
        ),
    );
  };
  draw(first);
  return element;
}
