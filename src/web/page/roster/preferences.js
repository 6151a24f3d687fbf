// Weighing wishes without numbers: the user says which of two rosters is better, a few times.

import { button, counted, dialog, el, fill } from "../dom.js";
import { confirmDone } from "../notices.js";

/** @import { Form } from "../types.js" */
/** @import { Context } from "../workspace.js" */
/** @typedef {{text: string, amounts: number[], who: string[][]}} Difference */
/**
 * @typedef {object} Weighing
 * @property {{form: Form, rule: string, weight: number, was: number}[]} wishes
 * @property {{amounts: unknown[], differences: Difference[]}} [question]
 */

const ENOUGH = 15;

/** @param {Difference[]} differences */
function differenceTable(differences) {
  /** @type {(difference: Difference, side: number) => HTMLElement} */
  const cell = ({ amounts, who }, side) =>
    el(
      "td",
      { class: amounts[side] < amounts[1 - side] && "better" },
      amounts[side] === 0 ? "Met" : `Missed by ${amounts[side]}`,
      el("span", { class: "muted" }, who[side].join(", ")),
    );
  return el(
    "table",
    { class: "differences" },
    el(
      "thead",
      {},
      el("tr", {}, ...["Wish", "First", "Second"].map((name) => el("th", { scope: "col" }, name))),
    ),
    el(
      "tbody",
      {},
      ...differences.map((one) =>
        el(
          "tr",
          {},
          el("th", { scope: "row" }, one.text.replace(/ \(A wish of [^)]*\)$/, "")),
          cell(one, 0),
          cell(one, 1),
        ),
      ),
    ),
  );
}

/** @param {Context} context */
export function openPreferences({ conversation, meaning }) {
  /** @type {object[]} */
  const answers = [];
  const body = el("div", { class: "stack", "aria-live": "polite" });
  const box = dialog(`Which ${meaning.noun} is better?`, body);
  box.classList.add("wide");
  /** @param {Weighing} weighing */
  const use = async ({ wishes }) => {
    box.close();
    for (const { form, rule, weight, was } of wishes) {
      const old = conversation.state.rules.find((known) => known.wish && known.rule === rule);
      if (
        old &&
        weight !== was &&
        !(await conversation.send({ tell: form, replaces: { form: old.form } }))
      )
        return;
    }
    confirmDone(
      `Your wishes are weighed by ${counted(answers.length, "answer")}. Make another ${meaning.noun} to use them.`,
    );
  };
  const ask = async () => {
    fill(body, el("progress", { "aria-label": "Finding two to compare" }));
    /** @type {Weighing} */
    const weighing = await conversation
      .call("prefer", { request: { answers } })
      .catch((error) => (box.close(), Promise.reject(error)));
    const question = answers.length < ENOUGH ? weighing.question : undefined;
    /** @type {(side: number, same?: boolean) => () => Promise<void>} */
    const answer = (side, same) => () => (
      answers.push({ better: question?.amounts[side], worse: question?.amounts[1 - side], same }),
      ask()
    );
    fill(
      body,
      el(
        "p",
        { class: "muted" },
        question
          ? "Both keep every rule. They differ only in these wishes."
          : "There is nothing more to compare.",
      ),
      question && differenceTable(question.differences),
      el(
        "div",
        { class: "row" },
        question && button("The first", answer(0)),
        question && button("The second", answer(1)),
        question && button("About the same", answer(0, true)),
        answers.length > 0 &&
          button(`Use my ${counted(answers.length, "answer")}`, () => use(weighing), {
            class: "button primary",
          }),
      ),
    );
    body.querySelector("button")?.focus();
  };
  return ask();
}
