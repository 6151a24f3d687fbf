// What cells and values are called, in the user's words.

import { memberText } from "../meaning.js";

/** @import { Axis, Domain, Layout, Table, Value } from "../types.js" */
/**
 * @typedef {object} Cell
 * @property {string} name The variable's.
 * @property {string} title
 * @property {Domain} domain
 * @property {number} table Its place in the layout.
 * @property {string[]} labels One for each axis.
 */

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
 * @param {Layout} layout
 * @param {Table} table
 * @returns {string[][]} For each axis, the title of each place on it.
 */
export function placeTitles({ schema }, { name, axes }) {
  const usualNames = axes.length === 2 ? ["row", "column"] : [name];
  return axes.map((axis, index) => {
    const noun = isNumbered(axis) ? (axis.name ?? usualNames[index]) : "";
    const dimension = schema.dimensions.find((one) => one.name === axis.dimension);
    return axis.labels.map((label) =>
      noun ? `${spaced(noun)} ${label}` : memberText(dimension, label),
    );
  });
}

/**
 * Each way to take one item from each list, the last list turning fastest.
 * @param {string[][]} lists
 * @returns {string[][]}
 */
export function combinations(lists) {
  return lists.reduce(
    (heads, list) => heads.flatMap((head) => list.map((item) => [...head, item])),
    /** @type {string[][]} */ ([[]]),
  );
}

/**
 * @param {Layout} layout
 * @returns {Map<string, Cell>} By variable name.
 */
export function listCells(layout) {
  const cells = new Map();
  layout.tables.forEach((declared, table) => {
    const { axes, domain } = declared;
    const titles = combinations(placeTitles(layout, declared));
    const labels = combinations(axes.map((axis) => axis.labels));
    const own = layout.tables.length > 1 || axes.length === 0 ? spaced(declared.name) : "";
    declared.cells.forEach((name, index) => {
      const place = titles[index].join(" ");
      const title = `${place.startsWith(own) ? "" : own} ${place}`.trim();
      cells.set(name, { name, title, domain, table, labels: labels[index] });
    });
  });
  return cells;
}

/**
 * A value as the user's sheet has it: the one that stands for an empty cell is empty.
 * @param {Domain} domain
 * @param {Value} value
 */
export function isBlank({ meaning }, value) {
  return value === meaning?.blank && value === "none";
}

/**
 * @param {Domain} domain
 * @param {Value} value
 */
export function valueText(domain, value) {
  return isBlank(domain, value) ? "empty" : memberText(domain.meaning, value);
}

/**
 * @param {Layout} layout
 * @returns {string[]} The words that the problem gives a meaning.
 */
export function vocabulary({ tables }) {
  const words = tables.flatMap(({ name, axes, domain }) => [
    ...(domain.kind === "enum" ? (domain.values ?? []).map(String) : []),
    ...axes.flatMap((axis) => axis.labels.filter((label) => !/^[-\d]+$/.test(label))),
    ...(tables.length > 1 ? [name] : []),
  ]);
  return [...new Set(words)];
}
