// A job that starts from lists: the form to type them in, and their settings and usual rules.

import { call } from "../api.js";
import { button, el, fill, labelled } from "../dom.js";
import { upload } from "../files.js";
import { remarkList } from "../table/successor.js";
import { createSession } from "./create.js";

/** @import { Upload } from "../files.js" */

export const JOBS = [
  ["school", "A school week"],
  ["seating", "A seating plan"],
  ["league", "A league"],
  ["roster", "A new roster"],
];

/** @param {string} text Typed with commas, or pasted from a spreadsheet with tabs. */
function asCsv(text) {
  if (!text.includes("\t")) return text;
  return text
    .replace(/[^\t\n]+/g, (cell) => `"${cell.replaceAll('"', '""')}"`)
    .replaceAll("\t", ",");
}

/**
 * @param {any} reading The library's, of `sheet` or else of the job's sample.
 * @param {Upload} [sheet] Without one, the lists are typed in.
 */
export function jobScreen(reading, sheet) {
  const { name, title, lists, settings } = reading.job;
  /** @type {{job: string, settings: Record<string, string>, ticks: Record<string, boolean>}} */
  const corrections = { job: name, settings: {}, ticks: {} };
  const [summary, rules] = [el("div"), el("fieldset")];
  const problem = el("p", { class: "problem", role: "alert" });
  /** @type {HTMLTextAreaElement[]} */
  const boxes = sheet
    ? []
    : lists.map((/** @type {any} */ list) => el("textarea", { rows: 7 }, list.sample));
  let latest = 0;

  /** @param {any} result */
  const draw = ({ job, summary: about, remarks = [], error }) => {
    fill(problem, error);
    fill(summary, about && el("p", { class: "lead" }, `This is ${about}.`), remarkList(remarks));
    if (error) return;
    const ticks = job.rules.map((/** @type {any} */ { id, text, ticked }) => {
      const input = el("input", { type: "checkbox", checked: corrections.ticks[id] ?? ticked });
      input.addEventListener("change", () => (corrections.ticks[id] = input.checked));
      return el("label", { class: "check" }, input, el("span", {}, text));
    });
    fill(rules, el("legend", {}, "The usual rules"), ...ticks);
  };
  const read = async () => {
    const turn = ++latest;
    const text = boxes.map(({ value }) => `${asCsv(value).trimEnd()}\n\n`).join("");
    const file = sheet ?? (await upload(new File([text], "the lists")));
    const result = await call("sheet", { ...file, corrections });
    if (turn === latest) draw(result);
    return result;
  };
  const start = async () => {
    const { problem: minizinc } = await read();
    if (minizinc) await createSession({ name: sheet?.name ?? title, minizinc });
  };
  const fields = settings.map((/** @type {any} */ { key, label, value, hint }) => {
    const input = el("input", { type: "text", value, placeholder: hint, autocomplete: "off" });
    input.addEventListener("input", () => (corrections.settings[key] = input.value));
    input.addEventListener("change", read);
    return labelled(label, input);
  });
  for (const box of boxes) box.addEventListener("change", read);
  draw(reading);
  return el(
    "div",
    { class: "home stack" },
    el("h1", { tabindex: -1 }, title),
    !sheet && el("p", {}, "Type over these lists, or paste your own with their headings."),
    ...boxes.map((box, index) => labelled(`Your ${lists[index].name}`, box)),
    ...fields,
    summary,
    rules,
    problem,
    el(
      "div",
      { class: "row save-bar" },
      button("Start with these rules", start, { class: "button primary large" }),
    ),
  );
}
