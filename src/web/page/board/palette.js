// Each value's colour, and its short form for a narrow cell.

import { isBlank, valueText } from "./cells.js";

/** @import { Domain, Value } from "../types.js" */

// OKLCH hues, in an order that keeps the first few far apart.
const HUES = [88, 165, 268, 20, 322, 212, 122, 55, 295, 188, 352, 240];
const SCALE = { from: 270, to: 30 };

/**
 * @param {Domain} domain
 * @param {Value} value
 */
function isAbsence({ meaning }, value) {
  return value === meaning?.rest || value === meaning?.blank;
}

/**
 * A few values get distinct hues; many numbers run along a scale, so that near looks near.
 * @param {Domain} domain
 * @param {Value} value
 * @returns {number | null} Null for a value that means "nothing", which is grey.
 */
export function hueOf(domain, value) {
  const { kind, min, max, values } = domain;
  if (isAbsence(domain, value)) return null;
  if (kind === "int" && !(values && values.length <= HUES.length))
    return SCALE.from + ((Number(value) - min) / (max - min)) * (SCALE.to - SCALE.from);
  const tinted = (values ?? []).filter((other) => !isAbsence(domain, other));
  return HUES[tinted.indexOf(value) % HUES.length];
}

/**
 * @param {HTMLElement} element
 * @param {Domain} domain
 * @param {Value | undefined} value
 */
export function paint(element, domain, value) {
  const hue = value === undefined ? null : hueOf(domain, value);
  element.classList.toggle("tinted", hue !== null);
  element.style.setProperty("--hue", String(hue ?? 0));
}

/**
 * Ever longer ways to write a label, ending with the label itself.
 * @param {string} label
 */
function abbreviations(label) {
  const [first, ...rest] = label;
  const initials = (label.match(/\p{L}+|\d+/gu) ?? []).map((word) =>
    /\d/.test(word) ? word : [...word][0].toUpperCase(),
  );
  const starts = [0, 1, 2].map((length) => first.toUpperCase() + rest.slice(0, length).join(""));
  const ends = first.toUpperCase() + rest.slice(-1).join("");
  return label.length <= 2 || /^\P{Ll}{3}$/u.test(label)
    ? [label]
    : [starts[0], initials.join(""), starts[1], starts[2], ends, label];
}

/**
 * For each label, the shortest abbreviation that could be no other's.
 * @param {Domain} domain
 * @returns {Map<Value, string>} Empty for numbers, which are never cut short.
 */
export function shortForms(domain) {
  const values = domain.kind === "int" ? [] : (domain.values ?? []);
  const choices = values.map((value) =>
    isBlank(domain, value) ? [""] : abbreviations(valueText(domain, value)),
  );
  /** @type {Map<string, number>} */
  const claims = new Map();
  for (const form of choices.flatMap((own) => [...new Set(own.map((text) => text.toLowerCase()))]))
    claims.set(form, (claims.get(form) ?? 0) + 1);
  return new Map(
    values.map((value, place) => [
      value,
      choices[place].find((form) => form && claims.get(form.toLowerCase()) === 1) ??
        choices[place][choices[place].length - 1],
    ]),
  );
}
