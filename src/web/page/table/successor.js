// A session is about one table, so a new or changed table starts the next session, with the rules.

import { call } from "../api.js";
import { el } from "../dom.js";
import { capitalised } from "../meaning.js";

/** @import { Carried, Casualty, Remark, Values } from "../types.js" */
/** @import { Context } from "../workspace.js" */

/** @param {Remark[]} remarks */
export function remarkList(remarks) {
  const doubtful = [...remarks].sort((a, b) => Number(b.doubt) - Number(a.doubt));
  return el(
    "ul",
    { class: "remarks" },
    ...doubtful.map(({ text, doubt }) =>
      el("li", { class: doubt ? "remark" : "muted" }, capitalised(text)),
    ),
  );
}

/**
 * What becomes of the rules.
 * @param {Carried} carried
 */
export function carriedReport({ kept, dropped, changed, remarks }) {
  /** @type {(title: string, rules: Casualty[]) => HTMLElement | false} */
  const list = (title, rules) =>
    rules.length > 0 &&
    el(
      "section",
      {},
      el("h2", {}, title),
      el(
        "ul",
        { class: "items" },
        ...rules.map(({ text, why }) =>
          el("li", {}, el("p", {}, text, el("span", { class: "muted" }, capitalised(why)))),
        ),
      ),
    );
  return el(
    "div",
    { class: "stack" },
    el("p", {}, kept === 1 ? "1 rule carries over." : `${kept} rules carry over.`),
    list("These change", changed),
    list("These are left behind", dropped),
    remarkList(remarks),
  );
}

/**
 * Makes the session and goes to it.
 * @param {Context} context
 * @param {string} model
 * @param {{title: string, replaces: boolean, tab: string, table?: {values: Values, pins: Values}}} details
 */
export async function startSuccessor(
  { saved, conversation, rules },
  model,
  { title, replaces, tab, table },
) {
  const { workbook, corrections, example } = saved;
  const label = { title, workbook, corrections, example };
  const { session } = await call("create", {
    name: "table.mzn",
    minizinc: model,
    label,
    after: saved.session,
  });
  const version = table && {
    id: crypto.randomUUID(),
    what: "Kept from before the change",
    time: Date.now(),
    ...table,
  };
  const records = [
    ...rules.resting.map((off) => ({ off })),
    ...(version && Object.keys(version.values).length > 0 ? [{ version }] : []),
  ];
  for (const [since, add] of records.entries()) await call("log", { session, since, add });
  if (replaces) await conversation.call("label", { label: { superseded: true } });
  location.hash = `session/${session}/${tab}`;
}
