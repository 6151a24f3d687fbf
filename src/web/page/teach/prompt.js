// The words above the board, for each kind of step.

import { el } from "../dom.js";

/** @import { Child } from "../dom.js" */
/** @import { Step } from "../types.js" */
/** @typedef {{heading: string, details: Child[]}} Prompt */

const ENDINGS = {
  proved: "tacit has learned your rules",
  "proved-in-language": "tacit has learned your rules",
  unproved: "tacit has no more questions",
  stopped: "Paused",
  conflict: "These cannot all be right",
};

/**
 * @param {boolean} isPartial
 * @param {boolean} hasChanges
 * @returns {Prompt}
 */
function examplePrompt(isPartial, hasChanges) {
  const key = el(
    "p",
    { class: "muted key" },
    el(
      "span",
      {},
      isPartial
        ? "Judge only what is shown. Say no if it already breaks a rule."
        : "Say no if it breaks any of your rules.",
    ),
    hasChanges && el("span", { class: "key-changed" }, "changed since the last table"),
  );
  return { heading: isPartial ? "Is this OK so far?" : "Is this table OK?", details: [key] };
}

/**
 * @param {Step} step
 * @returns {Prompt}
 */
function rulePrompt({ text, words }) {
  return {
    heading: "Must this always hold?",
    details: [
      el("p", { class: "proposal" }, text),
      words && el("p", { class: "muted" }, `From your words: “${words}”`),
    ],
  };
}

/**
 * @param {Step | null} step
 * @param {{isPartial: boolean, hasChanges: boolean}} shown
 * @returns {Prompt}
 */
export function promptFor(step, { isPartial, hasChanges }) {
  if (!step)
    return {
      heading: "Thinking…",
      details: [el("p", { class: "muted" }, "Looking for a good question.")],
    };
  if (step.done === "conflict")
    return {
      heading: ENDINGS.conflict,
      details: [
        el(
          "p",
          { class: "muted" },
          "Point at one to see it in the table, and withdraw the one that is wrong.",
        ),
      ],
    };
  if (step.done)
    return { heading: ENDINGS[step.done], details: [el("p", { class: "muted" }, step.text)] };
  const { heading, details } =
    step.ask === "rule" ? rulePrompt(step) : examplePrompt(isPartial, hasChanges);
  return {
    heading,
    details: [...details, step.remark && el("p", { class: "remark" }, step.remark)],
  };
}
