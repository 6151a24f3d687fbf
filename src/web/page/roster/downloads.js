// Saving the table on the screen, and the rules as a model for other programs.

import { button, counted, dialog, el, fill } from "../dom.js";
import { decoded, download, fileButton, upload } from "../files.js";

/** @import { Upload } from "../files.js" */
/** @import { Context } from "../workspace.js" */

const MODEL_FORMATS = [
  { format: "minizinc", label: "MiniZinc", extension: "mzn" },
  { format: "cpmpy", label: "CPMpy", extension: "py" },
  { format: "xcsp3", label: "XCSP3", extension: "xml" },
];

/**
 * @param {Context} context
 * @param {string} format
 * @param {{person?: unknown, by?: string}} details
 * @param {Upload} [book] To fill in, in place of the one that the session started from.
 */
export async function downloadTable({ conversation, versions, saved }, format, details = {}, book) {
  const corrections = format === "into" && !book ? saved.corrections : {};
  const request = { ...corrections, ...details, format, values: versions.table.values };
  const { file } = await conversation.call("write", { request, file: book?.file });
  const extension =
    format === "into" ? (book?.name ?? saved.workbook ?? "").split(".").at(-1) : format;
  download(`${saved.title} (${details.person ?? "filled in"}).${extension}`, decoded(file));
}

/**
 * The table is checked afresh, since another tab may have changed the rules.
 * @param {Context} context
 */
export async function openDownloads(context) {
  const { conversation, versions, saved, meaning } = context;
  const { broken } = await conversation.call("assess", { values: versions.table.values });
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {Promise<unknown>} job */
  const report = (job) =>
    job.then(
      () => fill(problem),
      (error) => fill(problem, error.message),
    );
  const models = MODEL_FORMATS.map(({ format, label, extension }) => {
    const save = async () =>
      download(`${saved.title}.${extension}`, (await conversation.call("export", { format })).text);
    return button(label, () => report(save()), { class: "button quiet" });
  });
  /** @param {File[]} files */
  const fillAnother = async ([file]) => downloadTable(context, "into", {}, await upload(file));
  dialog(
    "Download",
    broken.length > 0 &&
      el(
        "p",
        { class: "problem" },
        `This ${meaning.noun} breaks ${counted(broken.length, "rule")}. It is saved as it stands.`,
      ),
    el(
      "div",
      { class: "stack" },
      saved.workbook &&
        button(`In a copy of ${saved.workbook}`, () => report(downloadTable(context, "into")), {
          class: "button primary",
        }),
      button("As a new workbook, with totals", () => report(downloadTable(context, "xlsx"))),
      button("As CSV", () => report(downloadTable(context, "csv"))),
      fileButton(
        "In a copy of another workbook…",
        ".xlsx,.ods,.csv",
        (files) => report(fillAnother(files)),
        "button",
      ),
      problem,
      el(
        "div",
        { class: "row models", role: "group", "aria-labelledby": "models-label" },
        el("span", { id: "models-label", class: "muted" }, "The rules, for programmers:"),
        ...models,
      ),
    ),
  );
}
