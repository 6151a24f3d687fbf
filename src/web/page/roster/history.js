// The list of versions: go back to one, name it, or mark it as published.

import { changedCells } from "../board/board.js";
import { appendPage, askText, button, dialog, el, fill } from "../dom.js";
import { changeList } from "./report.js";

/** @import { Context } from "../workspace.js" */
/** @import { Version } from "./versions.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Context} context */
export function openHistory({ versions, board }) {
  const list = el("ul", { class: "items versions" });
  const since = el("section");
  const box = dialog("Versions", since, list);
  /** @param {object} label */
  const relabel = async (label) => {
    await versions.record({ label });
    draw();
    box.querySelector("button")?.focus();
  };
  /** @param {Version} version */
  const itemOf = ({ id, what, time, name, published }) => {
    const title = name ?? what;
    const isShown = id === versions.current?.id;
    /** @type {(label: string, action: () => unknown) => HTMLElement} */
    const act = (label, action) =>
      button(label, action, { class: "button quiet", "aria-label": `${label}: ${title}` });
    return el(
      "li",
      { tabindex: -1, "aria-current": isShown && "true" },
      el(
        "p",
        {},
        el("span", { class: "item-text" }, title),
        published && el("strong", { class: "badge proved" }, "Published"),
        el("span", { class: "muted" }, `${WHEN.format(time)}${isShown ? ", on show" : ""}`),
      ),
      el(
        "div",
        { class: "actions" },
        !isShown && act("Show", () => (box.close(), versions.record({ go: id }))),
        act("Name", () =>
          askText("Name this version", "Name", name ?? "", (text) => relabel({ id, name: text })),
        ),
        act(published ? "Unpublish" : "Mark as published", () =>
          relabel({ id, published: !published }),
        ),
      ),
    );
  };
  const draw = () => {
    const all = [...versions.all.values()].reverse();
    const published = versions.tableOf(all.find((version) => version.published)?.id).values;
    const changed = changedCells(versions.table.values, published);
    fill(
      since,
      ...(changed.length > 0
        ? [
            el("h3", {}, "Changed since it was published"),
            changeList(board, changed, published, versions.table.values),
          ]
        : []),
    );
    fill(list);
    appendPage(list, all, itemOf);
  };
  draw();
}
