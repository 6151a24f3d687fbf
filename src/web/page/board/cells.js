// What cells and values are called, in the user's words.

/** @import { Axis, Domain, Layout, Table, Value } from "../types.js" */
/** @typedef {{name: string, title: string, domain: Domain}} Cell `name` is the variable's. */

export const MAX_CELLS = 10000;

/** @param {Axis} axis */
export function isNumbered(axis) {
  return axis.labels.every((label) => /^-?\d+$/.test(label));
}

/** @param {string} name */
export function spaced(name) {
  return name.replaceAll("_", " ");
}

/**
 * A number says nothing alone, so it follows the axis's name: "Day 3", "row 2".
 * @param {Table} table
 * @returns {string[][]} For each axis, the title of each place on it.
 */
export function placeTitles({ name, axes }) {
  const usualNames = axes.length === 2 ? ["row", "column"] : [name];
  return axes.map((axis, index) => {
    const noun = isNumbered(axis) ? (axis.name ?? usualNames[index]) : "";
    return axis.labels.map((label) => (noun ? `${spaced(noun)} ${label}` : label));
  });
}

/**
 * Each way to take one item from each list, the last list turning fastest.
 * @param {string[][]} lists
 * @returns {string[]}
 */
export function combinations(lists) {
  return lists.reduce((heads, list) =>
    heads.flatMap((head) => list.map((item) => `${head} ${item}`)),
  );
}

/**
 * @param {Layout} layout
 * @returns {Map<string, Cell>} By variable name.
 */
export function listCells({ tables }) {
  const cells = new Map();
  for (const table of tables) {
    const places = table.axes.length > 0 ? combinations(placeTitles(table)) : [""];
    const needsName = tables.length > 1 || table.axes.length === 0;
    table.cells.forEach((name, index) => {
      const place = places[index];
      const prefix = needsName && !place.startsWith(spaced(table.name)) ? spaced(table.name) : "";
      cells.set(name, { name, title: `${prefix} ${place}`.trim(), domain: table.domain });
    });
  }
  return cells;
}

/** @param {Value} value */
export function valueText(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value);
}

/**
 * @param {Layout} layout
 * @returns {string[]} The words that the problem gives a meaning.
 */
export function vocabulary({ tables }) {
  const words = tables.flatMap(({ name, axes, domain }) => [
    ...(domain.kind === "enum" ? (domain.values ?? []).map(String) : []),
    ...axes.flatMap((axis) => (isNumbered(axis) ? [] : axis.labels)),
    ...(tables.length > 1 ? [name] : []),
  ]);
  return [...new Set(words)];
}
