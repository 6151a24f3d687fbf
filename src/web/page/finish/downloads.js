// Saving the table, and the rules as a model for other programs.

import { button, el } from "../dom.js";
import { download } from "../files.js";

/** @import { Values } from "../types.js" */
/** @import { Context } from "../workspace.js" */

const BYTE_ORDER_MARK = "\ufeff"; // without it, Excel misreads accents
const MODEL_FORMATS = [
  { format: "minizinc", label: "MiniZinc", extension: "mzn" },
  { format: "cpmpy", label: "CPMpy", extension: "py" },
  { format: "xcsp3", label: "XCSP3", extension: "xml" },
];

/**
 * @param {Context} context
 * @param {Values} values
 */
export async function downloadTable({ conversation, title }, values) {
  const { text } = await conversation.call("export", { format: "csv", examples: [values] });
  download(`${title} (filled in).csv`, BYTE_ORDER_MARK + text);
}

/** @param {Context} context */
export function modelDownloads({ conversation, title }) {
  const buttons = MODEL_FORMATS.map(({ format, label, extension }) => {
    const save = async () =>
      download(`${title}.${extension}`, (await conversation.call("export", { format })).text);
    return button(label, save, { class: "button quiet" });
  });
  return el(
    "div",
    { class: "row models", role: "group", "aria-labelledby": "models-label" },
    el("span", { id: "models-label", class: "muted" }, "Download the rules as"),
    ...buttons,
  );
}
