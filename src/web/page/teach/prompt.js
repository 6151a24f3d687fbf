// The words above the board, for each kind of step.

import { counted, el } from "../dom.js";

/** @import { Child } from "../dom.js" */
/** @import { Step } from "../types.js" */
/** @typedef {{heading: string, details: Child[]}} Prompt */

const LEARNED = [
  "tacit has learned your rules",
  "Read them over, add any that is missing, and then fill in a table.",
];

/** @type {Record<string, string[]>} A heading, and what to say in place of the library's words. */
const ENDINGS = {
  proved: LEARNED,
  "proved-in-language": LEARNED,
  unproved: ["tacit has no more questions"],
  stopped: ["Paused", "All your answers are kept."],
  conflict: [
    "These cannot all be right",
    "Point at one to see it in the table, and withdraw the one that is wrong.",
  ],
};

/**
 * @param {Step} step
 * @param {boolean} hasChanges
 * @returns {Prompt}
 */
function examplePrompt({ complete, values = {} }, hasChanges) {
  const advice = complete
    ? "Say no if it breaks any of your rules."
    : `Say no if a rule is already broken by the ${counted(Object.keys(values).length, "cell")} on show.`;
  const key = el(
    "p",
    { class: "muted key" },
    el("span", {}, advice),
    hasChanges && el("span", { class: "key-changed" }, "changed since last time"),
  );
  return { heading: complete ? "Is this table OK?" : "Is this OK so far?", details: [key] };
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
 * @param {(string | undefined)[]} lines A heading and a sentence.
 * @returns {Prompt}
 */
function statement([heading = "", detail]) {
  return { heading, details: [el("p", { class: "muted" }, detail)] };
}

/**
 * @param {Step | null} step
 * @param {boolean} hasChanges
 * @returns {Prompt}
 */
export function promptFor(step, hasChanges) {
  if (!step) return statement(["Thinking…", "Looking for a good question."]);
  if (step.done) return statement([...ENDINGS[step.done], step.text]);
  const { heading, details } =
    step.ask === "rule" ? rulePrompt(step) : examplePrompt(step, hasChanges);
  return {
    heading,
    details: [...details, step.remark && el("p", { class: "remark" }, step.remark)],
  };
}
