// Lists as people type them: "Anna, Ben", "1-28", "P1-P6", "Mon-Thurs", or a column from a sheet.

export const MAX_MEMBERS = 1000;
export const NUMBER = /^-?\d{1,9}$/;

const WEEK = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const RANGE = /^(.+?)\s*(?:\.\.|–|(?<=\S)\s?-|\sto\s)\s*(.+)$/;
const DATES = /^(\d{4}-\d\d-\d\d)\s*(?:\.\.|[-–]|to)\s*(\d{4}-\d\d-\d\d)$/;
const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {string} word */
function weekday(word) {
  const typed = word
    .toLowerCase()
    .replace(/\.$/, "")
    .replace(/^weds$/, "wed");
  return typed.length < 3 ? -1 : WEEK.findIndex((day) => day.toLowerCase().startsWith(typed));
}

/**
 * @param {number} first
 * @param {number} last
 */
function span(first, last) {
  return Array.from({ length: Math.min(last - first, MAX_MEMBERS) + 1 }, (_, step) => first + step);
}

/**
 * All that a range spans, or null if the item is no range.
 * @param {string} item
 * @returns {string[] | null}
 */
function expand(item) {
  const [, start, end] = DATES.exec(item) ?? [];
  const days = start ? (Date.parse(end) - Date.parse(start)) / DAY_MS : NaN;
  if (days >= 0)
    return span(0, days).map((day) =>
      new Date(Date.parse(start) + day * DAY_MS).toISOString().slice(0, 10),
    );
  const [, from = "", to = ""] = RANGE.exec(item) ?? [];
  const [, prefix, first] = /^([^\d-]*)(-?\d{1,9})$/.exec(from) ?? [];
  const last = to.startsWith(prefix) ? to.slice(prefix.length) : to;
  if (first && NUMBER.test(last) && Number(first) <= Number(last))
    return span(Number(first), Number(last)).map((number) => prefix + number);
  if (weekday(from) < 0 || weekday(to) < 0) return null;
  return span(weekday(from), weekday(from) + ((weekday(to) - weekday(from) + 7) % 7)).map((day) =>
    WEEK[day % 7].slice(0, /day$/i.test(from) ? undefined : 3),
  );
}

/**
 * A quoted MiniZinc name can hold anything but a straight quote or a backslash.
 * @param {string} text
 */
export function tidy(text) {
  return text.trim().replace(/\s+/g, " ").replaceAll("'", "’").replaceAll("\\", "/");
}

/**
 * Commas part the items only where nothing stronger does, so "Smith, Anna" can stand on a line of
 * its own, or between quotes.
 * @param {string} list
 */
function split(list) {
  const strong = list.split(/[;\t\n]/).filter((item) => item.trim());
  const isColumn =
    strong.length > 1 && strong.every((item) => item.split(",").length <= 2 && !/,\s*$/.test(item));
  const items = isColumn
    ? strong
    : (list.match(/\s*"[^",]+, [^"]*"(?=\s*(?:[,;\t\n]|$))|[^,;\t\n]+/g) ?? []);
  return items.map((item) => tidy(item).replace(/^"([^"]+,[^"]*)"$/, "$1")).filter(Boolean);
}

/**
 * The items in the order typed.
 * @param {string} list
 */
export function readList(list) {
  const items = split(list).flatMap((item) => {
    const words = item.split(" ");
    return words.every((word) => weekday(word) >= 0) || words.every((word) => NUMBER.test(word))
      ? words
      : [item];
  });
  // In "9-10, 10-11" each item starts where another ends, so they are times and not ranges.
  const ends = items.map((item) => RANGE.exec(item)?.slice(1) ?? []);
  const areSlots = ends.some(
    ([, to], index) => to !== undefined && NUMBER.test(to) && to === ends[index + 1]?.[0],
  );
  return items.flatMap((item) => (!areSlots && expand(item)) || [item]);
}
