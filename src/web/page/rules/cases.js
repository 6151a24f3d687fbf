// A small case that a rule forbids, beside the nearest that it allows, so that a wrong reading is
// seen at a glance.

import { valueText } from "../board/cells.js";
import { paint } from "../board/palette.js";
import { el } from "../dom.js";

/** @import { Board } from "../board/board.js" */
/** @import { Case, Rule, Values } from "../types.js" */

const MAX_CHIPS = 8;

/**
 * @param {Board} board
 * @param {Rule} rule
 * @returns {string} What the board now shows.
 */
export function showForbidden(board, { case: sample, cells }) {
  const forbids = sample?.forbids;
  board.show(forbids ?? {});
  board.light(forbids ? { cells: Object.keys(forbids), isFault: true } : { cells });
  board.reveal(Object.keys(forbids ?? {})[0] ?? cells[0]);
  if (forbids) return "The table shows one thing that this rules out.";
  return cells.length > 0
    ? "The table shows the cells that this is about."
    : "No cell can change whether this holds.";
}

/**
 * @param {Board} board
 * @param {Values} values
 */
function chips(board, values) {
  const names = Object.keys(values);
  const shown = names.slice(0, MAX_CHIPS).flatMap((name) => {
    const cell = board.cells.get(name);
    if (!cell) return [];
    const chip = el(
      "span",
      { class: "chip" },
      `${cell.title}: `,
      el("strong", {}, valueText(cell.domain, values[name])),
    );
    paint(chip, cell.domain, values[name]);
    return [chip];
  });
  return el("dd", {}, ...shown, names.length > MAX_CHIPS && `and ${names.length - MAX_CHIPS} more`);
}

/**
 * @param {Board} board
 * @param {Case | undefined} sample
 */
export function caseList(board, sample) {
  if (!sample) return null;
  const { forbids, allows } = sample;
  const changed =
    allows &&
    Object.fromEntries(Object.entries(allows).filter(([name, value]) => forbids[name] !== value));
  return el(
    "dl",
    { class: "cases" },
    el("dt", {}, "Rules out"),
    chips(board, forbids),
    changed && el("dt", {}, "Fine with"),
    changed && chips(board, changed),
  );
}
