// The words above the board, for each kind of step.

import { counted, el } from "../dom.js";
import { memberText } from "../meaning.js";
import { viewTable } from "../roster/views.js";

/** @import { Child } from "../dom.js" */
/** @import { Meaning } from "../meaning.js" */
/** @import { Step } from "../types.js" */
/** @typedef {{heading: string, details: Child[]}} Prompt */

const LEARNED = ["tacit has learned your rules", "Read them over, and add any that is missing."];

/** @type {Record<string, string[]>} A heading, and what to say in place of the library's words. */
const ENDINGS = {
  proved: LEARNED,
  "proved-in-language": LEARNED,
  unproved: ["tacit has no more questions"],
  stopped: ["Paused", "All your answers are kept."],
  conflict: [
    "These cannot all be right",
    "Point at one to see it in the table. Withdraw the one that is wrong, or make it a wish.",
  ],
};

/**
 * @param {Step} step
 * @param {boolean} hasChanges
 * @param {Meaning} meaning
 * @returns {Prompt}
 */
function examplePrompt({ complete, values = {}, focus = [], view }, hasChanges, meaning) {
  const lines = focus.map(({ dimension, label }) =>
    memberText(meaning.dimension(dimension), label),
  );
  const advice = complete
    ? `Say no if it breaks any of your rules.${lines.length > 0 ? ` Look first at ${lines.join(", ")}.` : ""}`
    : `Say no if a rule is already broken by the ${counted(Object.keys(values).length, "cell")} on show.`;
  const key = el(
    "p",
    { class: "muted key" },
    el("span", {}, advice),
    hasChanges && el("span", { class: "key-changed" }, "changed since last time"),
  );
  return {
    heading: complete ? "Is this table OK?" : "Is this OK so far?",
    details: [key, view && el("div", { class: "scrolls view", tabindex: 0 }, viewTable(view))],
  };
}

/**
 * @param {Step} step
 * @returns {Prompt}
 */
function rulePrompt({ text, words, wish, doubt, definition }) {
  return {
    heading: definition
      ? "Is that right?"
      : wish
        ? "Is this what you wish?"
        : "Must this always hold?",
    details: [
      el("p", { class: "proposal" }, text),
      words && el("p", { class: "muted" }, `From your words: “${words}”`),
      doubt && el("p", { class: "remark" }, `Check this one: ${doubt}`),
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
 * @param {Meaning} meaning
 * @returns {Prompt}
 */
export function promptFor(step, hasChanges, meaning) {
  if (!step) return statement(["Thinking…", "Looking for a good question."]);
  if (step.done && step.clash?.answers.length === 0)
    return statement([ENDINGS.conflict[0], `${step.text} Withdraw a rule, or make it a wish.`]);
  if (step.done) return statement([...ENDINGS[step.done], step.text]);
  const { heading, details } =
    step.ask === "rule" ? rulePrompt(step) : examplePrompt(step, hasChanges, meaning);
  return {
    heading,
    details: [...details, step.remark && el("p", { class: "remark" }, step.remark)],
  };
}
