// From the form's words to a problem in MiniZinc.

/** @typedef {{name: string, list: string}} Field As typed: "Nurse" and "Anna, Ben", or "1-9". */
/** @typedef {{name: string, members: string[], isNumeric: boolean}} Part */
/** @typedef {{axes: Part[], cell: Part}} Description */

const MAX_MEMBERS = 1000;
const WEEK = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const RANGE = /^(-?\w+?)\s*(?:\.\.|[-–]|\sto\s)\s*(-?\w+)$/;
const NUMBER = /^-?\d{1,9}$/;

/** @param {string} word */
function weekday(word) {
  const typed = word.toLowerCase();
  return WEEK.findIndex((day) =>
    [day, day.slice(0, 3)].some((form) => form.toLowerCase() === typed),
  );
}

/**
 * "1-4" and "Mon to Fri" stand for all that they span; anything else stands for itself.
 * @param {string} item
 */
function expand(item) {
  const [, from = "", to = ""] = RANGE.exec(item) ?? [];
  if (NUMBER.test(from) && NUMBER.test(to) && Number(from) <= Number(to)) {
    const length = Math.min(Number(to) - Number(from), MAX_MEMBERS) + 1;
    return Array.from({ length }, (_, step) => String(Number(from) + step));
  }
  if (weekday(from) < 0 || weekday(to) < 0) return [item];
  const length = ((weekday(to) - weekday(from) + WEEK.length) % WEEK.length) + 1;
  return Array.from({ length }, (_, step) => WEEK[(weekday(from) + step) % WEEK.length]).map(
    (day) => (from.length === 3 ? day.slice(0, 3) : day),
  );
}

/**
 * A quoted MiniZinc name can hold anything but a straight quote or a backslash.
 * @param {string} text
 */
function tidy(text) {
  return text.trim().replace(/\s+/g, " ").replaceAll("'", "’").replaceAll("\\", "/");
}

/**
 * @param {Field} field
 * @param {string} usualName
 * @returns {Part}
 */
function readPart({ name, list }, usualName) {
  const items = list
    .split(/[,;\t\n]/)
    .map(tidy)
    .filter(Boolean)
    .flatMap(expand);
  const isNumeric = items.every((item) => NUMBER.test(item));
  const members = isNumeric
    ? items
        .map(Number)
        .sort((a, b) => a - b)
        .map(String)
    : items;
  if (members.length > MAX_MEMBERS)
    throw new Error(`A list can have at most ${MAX_MEMBERS} items.`);
  const twice = repeated(members);
  if (twice) throw new Error(`“${twice}” is in the same list twice.`);
  return { name: tidy(name) || usualName, members, isNumeric };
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
 * Throws an error that says what to mend.
 * @param {Field} rows
 * @param {Field} columns May list nothing, for a table of one column.
 * @param {Field} cells
 * @returns {Description}
 */
export function describe(rows, columns, cells) {
  const parts = shareSets([
    asAxis(readPart(rows, "Row")),
    asAxis(readPart(columns, "Column")),
    readPart(cells, "Value"),
  ]);
  const [row, column, cell] = parts;
  if (row.members.length === 0) throw new Error("List the rows.");
  if (cell.members.length < 2) throw new Error("List at least two things that can go in a cell.");
  const axes = column.members.length > 0 ? [row, column] : [row];
  const twice = repeated(namesIn([...axes, cell]));
  if (twice) throw new Error(`“${twice}” is used for two different things. Rename one of them.`);
  return { axes, cell };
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

/** @param {Description} description */
export function toMiniZinc({ axes, cell }) {
  const parts = [...new Set([...axes, cell])];
  const taken = namesIn(parts);
  let table = "plan";
  while (taken.includes(table)) table += "_";
  const shape = axes.map(({ name }) => identifier(name)).join(", ");
  return [
    ...parts.map(declare),
    `array[${shape}] of var ${identifier(cell.name)}: ${table};`,
    "",
  ].join("\n");
}
