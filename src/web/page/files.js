// Files in and out, through the browser: the server never sees a path.

import { button, el } from "./dom.js";

const MAX_MEGABYTES = 4; // as JSON it then fits the server's cap on a request
const WORKBOOK = /\.(xlsx?|xlsm|ods|numbers)$/i;
const SAVE_AS = "In your spreadsheet program, choose Save As and then “CSV UTF-8”.";

/** @param {File} file */
export async function readText(file) {
  if (WORKBOOK.test(file.name)) throw new Error(`${file.name} is not a CSV file. ${SAVE_AS}`);
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(
      `${file.name} is larger than ${MAX_MEGABYTES} MB, the most that the page takes.`,
    );
  const bytes = new Uint8Array(await file.arrayBuffer());
  const notText = new Error(`${file.name} is not UTF-8 text. ${SAVE_AS}`);
  if (bytes.includes(0)) throw notText;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notText;
  }
}

/**
 * A button that opens the browser's file chooser.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} take
 * @param {string} style
 */
export function fileButton(label, accept, take, style) {
  const input = el("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = ""; // so that choosing the same file again, once mended, counts as a change
    if (file) take(file);
  });
  return el(
    "span",
    {},
    button(label, () => input.click(), { class: style }),
    input,
  );
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
