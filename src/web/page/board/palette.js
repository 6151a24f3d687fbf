// Each value's colour, and its short form for a narrow cell.

import { valueText } from "./cells.js";

/** @import { Domain, Value } from "../types.js" */

// OKLCH hues, in an order that keeps the first few far apart.
const HUES = [88, 165, 268, 20, 322, 212, 122, 55, 295, 188, 352, 240];
const SCALE = { from: 270, to: 30 };

/** @param {Value} value */
function isAbsence(value) {
  return /^(off|no|none|free|rest|blank|empty|-)$/i.test(valueText(value));
}

/**
 * A few values get distinct hues; many numbers run along a scale, so that near looks near.
 * @param {Domain} domain
 * @param {Value} value
 * @returns {number | null} Null for a value that means "nothing", which is grey.
 */
export function hueOf({ kind, min, max, values }, value) {
  if (isAbsence(value)) return null;
  if (kind === "int" && !(values && values.length <= HUES.length))
    return SCALE.from + ((Number(value) - min) / (max - min)) * (SCALE.to - SCALE.from);
  const tinted = (values ?? []).filter((other) => !isAbsence(other));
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
 * The shortest beginnings that tell the labels apart, or failing that their numbers.
 * @param {Domain} domain
 * @returns {Map<Value, string>} Empty for numbers, which are never cut short.
 */
export function shortForms({ kind, values = [] }) {
  if (kind === "int") return new Map();
  const letters = values.map((value) => [...valueText(value)]);
  for (const length of [1, 2, 3]) {
    const forms = letters.map(
      ([first, ...rest]) => first.toUpperCase() + rest.slice(0, length - 1).join(""),
    );
    if (new Set(forms).size === forms.length)
      return new Map(values.map((value, place) => [value, forms[place]]));
  }
  return new Map(values.map((value, place) => [value, String(place + 1)]));
}
