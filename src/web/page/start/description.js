// From the form's words to a problem in MiniZinc.

import { MAX_MEMBERS, NUMBER, readList, tidy } from "./lists.js";

/** @import { Group } from "../types.js" */
/** @typedef {{name: string, list: string}} Field As typed: "Nurse" and "Anna, Ben", or "1-9". */
/** @typedef {{name: string, members: string[], isNumeric: boolean, clock: object, hours: object}} Part */
/** @typedef {{axes: Part[], cell: Part, groups: Group[]}} Description */

const TIMES = /^(.*?)\s*\(?(\d{1,2})(?:[:.](\d\d))?\s*(?:[-–]|to)\s*(\d{1,2})(?:[:.](\d\d))?\)?$/;
const HOURS = /^(.+?)\s+\(?(\d+(?:\.\d+)?)\s*(?:h|hrs?|hours?)\)?$/i;
// Even in quotes, these are MiniZinc's operators and annotations.
const RESERVED =
  /^(~?([-+*/^]|!?=)|==|[<>]=?|<?->|<-|\+\+|<?\.\.<?|in|div|mod|not|xor|union|diff|symdiff|intersect|subset|superset|default|bounds|complete|domain|impact|indomain|largest|occurrence|smallest)$/;

/** @param {string} name */
function usable(name) {
  return RESERVED.test(name) ? `(${name})` : name;
}

/** An error that says what to mend, and in which field. */
export class FieldError extends Error {
  /**
   * @param {"rows" | "columns" | "cells" | "groups"} field
   * @param {string} message
   */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/**
 * "early 7:00-15:00" and "long 12h" give a name its times or its hours.
 * @param {string} item
 * @returns {{member: string, clock?: string, hours?: number}}
 */
function readItem(item) {
  const [, name, ...times] = TIMES.exec(item) ?? [];
  if (name && /\D$/.test(name) && times.some((part, index) => index % 2 === 1 && part))
    return {
      member: name,
      clock: `${times[0]}:${times[1] ?? "00"}-${times[2]}:${times[3] ?? "00"}`,
    };
  const [, member, hours] = HOURS.exec(item) ?? [];
  return member ? { member, hours: Number(hours) } : { member: item };
}

/**
 * Numbers are numbers only while they rise: 11, 12, 1, 2 are names, in that order.
 * @param {"rows" | "columns" | "cells"} field
 * @param {Field} typed
 * @param {string} usualName
 * @returns {Part}
 */
function readPart(field, { name, list }, usualName) {
  const items = readList(list)
    .map(readItem)
    .map((item) => ({ ...item, member: usable(item.member) }));
  const members = items.map(({ member }) => member);
  if (members.length > MAX_MEMBERS)
    throw new FieldError(field, `A list can have at most ${MAX_MEMBERS} items.`);
  const twice = repeated(members);
  if (twice) throw new FieldError(field, `“${twice}” is in the same list twice.`);
  const isNumeric = members.every(
    (member, place) =>
      NUMBER.test(member) && (place === 0 || Number(member) > Number(members[place - 1])),
  );
  /** @param {"clock" | "hours"} key */
  const given = (key) =>
    Object.fromEntries(items.filter((item) => item[key]).map((item) => [item.member, item[key]]));
  const isDated = members.length > 0 && members.every((member) => /^\d{4}-\d\d-\d\d$/.test(member));
  return {
    name: usable(tidy(name)) || (isDated ? "Day" : usualName),
    members,
    isNumeric,
    clock: given("clock"),
    hours: given("hours"),
  };
}

/**
 * A line for each group: "Senior: Anna, Ben".
 * @param {string} text
 * @param {Part[]} parts
 * @returns {Group[]}
 */
function readGroups(text, parts) {
  return text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const [, name, list] = /^([^:]+):(.+)$/.exec(line) ?? [];
      const members = readList(list ?? "").map(usable);
      if (members.length === 0)
        throw new FieldError("groups", `Write “${line.trim()}” as a name, a colon and a list.`);
      const of = parts.find((part) => part.members.includes(members[0]));
      const stranger = members.find((member) => !of?.members.includes(member));
      if (!of || stranger)
        throw new FieldError(
          "groups",
          `“${stranger}” is not in the same list as the rest of ${tidy(name)}, or is in none.`,
        );
      return { name: tidy(name), of: of.name, members };
    });
}

/** @param {Part} part */
function isRange({ members, isNumeric }) {
  return isNumeric && Number(members.at(-1)) - Number(members[0]) + 1 === members.length;
}

/**
 * An axis cannot have gaps, so numbers such as rooms 101 and 205 become names there.
 * @param {Part} part
 */
function asAxis(part) {
  return { ...part, isNumeric: isRange(part) };
}

/** @param {string[]} words */
function repeated(words) {
  return words.find((word, place) => words.indexOf(word) !== place);
}

/**
 * Two lists of the same names are one set: teams against teams, say.
 * @param {Part[]} parts
 */
function shareSets(parts) {
  /** @type {(a: Part, b: Part) => boolean} */
  const isSame = (a, b) =>
    a.members.join() === b.members.join() &&
    a.isNumeric === b.isNumeric &&
    (!a.isNumeric || a.name === b.name);
  return parts.map((part) => parts.find((other) => isSame(part, other)) ?? part);
}

/** @param {Part[]} parts */
function namesIn(parts) {
  return [...new Set(parts)].flatMap((part) => [
    part.name,
    ...(part.isNumeric ? [] : part.members),
  ]);
}

/**
 * Throws a FieldError.
 * @param {Field} rows
 * @param {Field} columns May list nothing, for a table of one column.
 * @param {Field} cells
 * @param {string} groups
 * @returns {Description}
 */
export function describe(rows, columns, cells, groups = "") {
  const parts = shareSets([
    asAxis(readPart("rows", rows, "Row")),
    asAxis(readPart("columns", columns, "Column")),
    readPart("cells", cells, "Value"),
  ]);
  const [row, column, cell] = parts;
  if (row.members.length === 0) throw new FieldError("rows", "List the rows.");
  if (cell.members.length < 2)
    throw new FieldError("cells", "List at least two things that can go in a cell.");
  const axes = column.members.length > 0 ? [row, column] : [row];
  const twice = repeated(namesIn([...axes, cell]));
  if (twice)
    throw new FieldError(
      namesIn([cell]).includes(twice) ? "cells" : "columns",
      `“${twice}” is used for two different things. Rename one of them.`,
    );
  return { axes, cell, groups: readGroups(groups, [...axes, cell]) };
}

/**
 * MiniZinc's keywords are all in lower case.
 * @param {string} name
 */
function identifier(name) {
  return /^[A-Z][A-Za-z0-9_]*$/.test(name) ? name : `'${name}'`;
}

/** @param {Part} part */
function declare(part) {
  const { name, members, isNumeric } = part;
  if (!isNumeric) return `enum ${identifier(name)} = {${members.map(identifier).join(", ")}};`;
  const numbers = isRange(part) ? `${members[0]}..${members.at(-1)}` : `{${members.join(", ")}}`;
  return `set of int: ${identifier(name)} = ${numbers};`;
}

/**
 * @param {Part[]} parts
 * @param {Group[]} groups
 */
function corrections(parts, groups) {
  const timed = parts.filter(({ clock }) => Object.keys(clock).length > 0);
  const measured = parts.filter(({ hours }) => Object.keys(hours).length > 0);
  return [
    ...timed.map(({ name, clock }) => ({ dimensions: { [name]: { clock } } })),
    ...measured.map(({ name, hours }) => ({ facts: { hours: { of: name, values: hours } } })),
    ...groups.map(({ name, of, members }) => ({ groups: { [name]: { of, members } } })),
  ];
}

/** @param {Description} description */
export function toMiniZinc({ axes, cell, groups }) {
  const parts = [...new Set([...axes, cell])];
  const taken = namesIn(parts);
  let table = "plan";
  while (taken.includes(table)) table += "_";
  const shape = axes.map(({ name }) => identifier(name)).join(", ");
  return [
    ...parts.map(declare),
    `array[${shape}] of var ${identifier(cell.name)}: ${table};`,
    ...corrections(parts, groups).map((correction) => `%@ schema ${JSON.stringify(correction)}`),
    "",
  ].join("\n");
}
