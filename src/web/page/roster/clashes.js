// Why there is no table: every separate clash, each with the ways to end it.

import { valueText } from "../board/cells.js";
import { button, counted, el } from "../dom.js";
import { item, ruleItem } from "../panel/items.js";

/** @import { PinClash, Solved } from "../types.js" */
/** @import { Context } from "../workspace.js" */

const MAX_NAMED_PINS = 4;

/**
 * @param {Context} context
 * @param {PinClash} clash
 * @param {(names: string[]) => void} [unpin]
 */
export function clashBox(context, { rules, pins, text }, unpin) {
  const { board, versions } = context;
  const groups = pins.length > MAX_NAMED_PINS ? [pins] : pins.map((name) => [name]);
  const pinItems = groups.map((cells) => {
    const cell = board.cells.get(cells[0]);
    const said =
      cell && cells.length === 1
        ? `${cell.title} is pinned to ${valueText(cell.domain, versions.table.pins[cells[0]] ?? versions.table.values[cells[0]])}.`
        : `${counted(cells.length, "cell")} are pinned.`;
    const release =
      unpin &&
      button("Unpin", () => unpin(cells), {
        class: "button quiet",
        "aria-label": `Unpin: ${said}`,
      });
    return item(board, { text: said, cells, isFault: true }, release);
  });
  return el(
    "div",
    { class: "clash" },
    text && el("p", { class: "clash-cause" }, text),
    el(
      "ul",
      { class: "items", "aria-label": "What clashes" },
      ...rules.map((rule) => ruleItem(context, rule)),
      ...pinItems,
    ),
  );
}

/**
 * @param {Context} context
 * @param {Solved} solved
 * @param {(names: string[]) => void} unpin
 * @param {() => unknown} showLeastBroken
 */
export function clashReport(context, { clash, clashes }, unpin, showLeastBroken) {
  return el(
    "div",
    { class: "stack" },
    ...(clashes ?? (clash ? [clash] : [])).map((one) => clashBox(context, one, unpin)),
    button(`Show the ${context.meaning.noun} that breaks the least`, showLeastBroken),
  );
}
