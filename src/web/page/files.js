// Files in and out, through the browser: the server never sees a path.

import { button, el } from "./dom.js";

const MAX_MEGABYTES = 4; // as JSON it then fits the server's cap on a request
export const SHEETS = ".xlsx,.xlsm,.ods,.csv,.tsv,.txt,.xls";

/** @typedef {{name: string, file: string}} Upload `file` is in base64. */

/** @param {File} file */
function checkSize({ name, size }) {
  if (size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(`${name} is larger than ${MAX_MEGABYTES} MB, the most that the page takes.`);
}

/** @param {File} file */
export async function readText(file) {
  checkSize(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} is not UTF-8 text.`);
  }
}

/**
 * @param {File} file
 * @returns {Promise<Upload>}
 */
export async function upload(file) {
  checkSize(file);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return {
    name: file.name,
    file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
  };
}

/** @param {string} base64 */
export function decoded(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/**
 * A button that opens the browser's file chooser.
 * @param {string} label
 * @param {string} accept
 * @param {(files: File[]) => unknown} take
 * @param {string} style
 */
export function fileButton(label, accept, take, style) {
  const input = el("input", { type: "file", accept, hidden: true, multiple: true });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // so that choosing the same file again, once mended, counts as a change
    if (files.length > 0) take(files);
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
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
