// Whether a rule must hold, or is a wish and how strong a one.

/** @import { Form } from "../types.js" */

/** @type {[string, any][]} */
export const STRENGTHS = [
  ["Must hold", undefined],
  ["Strong wish", "high"],
  ["Wish", "middle"],
  ["Slight wish", "low"],
];

/**
 * @param {Form} form
 * @param {string | number | undefined} wish
 * @returns {Form}
 */
export function withStrength(form, wish) {
  const rule = Object.fromEntries(Object.entries(form).filter(([key]) => key !== "wish"));
  return wish === undefined ? rule : { ...rule, wish };
}
