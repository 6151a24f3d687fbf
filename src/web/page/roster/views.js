// The table by any of its axes, values or label facts, and the drawn seating plan.

import { button, dialog, el, fill, labelled, menu } from "../dom.js";
import { decoded } from "../files.js";
import { downloadTable } from "./downloads.js";

/** @import { Context } from "../workspace.js" */

/** @param {string[][]} texts A title, the headings and the lines. */
export function viewTable([[title], headings, ...lines]) {
  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const row = (tag, cells) => el("tr", {}, ...cells.map((text) => el(tag, {}, text)));
  return el(
    "table",
    {},
    el("caption", {}, title),
    el("thead", {}, row("th", headings)),
    el("tbody", {}, ...lines.map((line) => row("td", line))),
  );
}

/** @param {Context} context */
export async function openViews(context) {
  const { conversation, versions } = context;
  /** @param {object} request */
  const fetchText = async (request) => {
    const { file } = await conversation.call("write", {
      request: { ...request, values: versions.table.values },
    });
    return new TextDecoder().decode(decoded(file));
  };
  const { views, plan } = JSON.parse(await fetchText({ format: "views" }));
  const shown = el("div", { class: "scrolls view", tabindex: 0 });
  let chosen = "";
  /** @param {string} by Empty for the plan. */
  const show = async (by) => {
    chosen = by;
    const text = await fetchText(by ? { format: "view", by } : { format: "svg" });
    if (by !== chosen) return;
    const drawing = () =>
      el("img", { src: `data:image/svg+xml,${encodeURIComponent(text)}`, alt: "The seating plan" });
    fill(shown, by ? viewTable(JSON.parse(text)) : drawing());
  };
  /** @type {[string, string][]} */
  const options = views.map((/** @type {string} */ name) => [name, name]);
  if (plan) options.unshift(["a drawn plan", ""]);
  if (options.length === 0) throw new Error("This table has no rows or columns to show it by.");
  dialog(
    "Other views",
    el(
      "div",
      { class: "row" },
      labelled("Show by", menu("Show by", options, undefined, show)),
      button("Print this view", () => print()),
      button("Download this view", () =>
        downloadTable(context, chosen ? "xlsx" : "svg", { by: chosen }),
      ),
    ),
    shown,
  ).classList.add("wide");
  await show(options[0][1]);
}
