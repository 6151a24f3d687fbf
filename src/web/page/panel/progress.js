// How far the conversation has come, and a plain statement of what is and is not proved.

import { counted, el, fill } from "../dom.js";

/** @import { State } from "../types.js" */

// A larger estimate takes no account of what a few reasons or accepted tables will settle.
const MAX_TRUSTED_ESTIMATE = 100;

const STABLE = " Nothing new has come up for a while, so you may go on to the next step.";
const UNSTABLE = " Giving reasons makes the proof much shorter, and you can stop at any time.";
const NOT_PROVED = "You may have rules that tacit has not found.";

/** @type {Record<string, [badge: string, statement: string]>} */
const STANDINGS = {
  asking: ["Not proved yet", NOT_PROVED],
  stopped: ["Not proved", NOT_PROVED],
  unproved: ["Not proved", NOT_PROVED],
  conflict: ["Answers clash", "Nothing is proved until the clash is settled."],
  proved: ["Proved", "These rules allow exactly the tables that you allow."],
  "proved-in-language": [
    "Proved for simple rules",
    "No simple rule about one or two cells is missing. A more involved rule that never came up still could be.",
  ],
};

export class ProgressSummary {
  element = el("section", { class: "progress", "aria-label": "Progress" });
  /** The estimate at the last answer, and whether it had fallen since the one before. */
  #last = { answers: -1, left: Infinity, isFalling: true };

  /** @param {State} state */
  show({ step, progress }) {
    const standing = step?.done ?? "asking";
    const [badge, statement] = STANDINGS[standing] ?? STANDINGS.unproved;
    const { answers } = progress;
    const left = progress.questions_left ?? -1;
    // An estimate that stands still is worse than none.
    if (step && answers !== this.#last.answers)
      this.#last = { answers, left, isFalling: left < this.#last.left };
    const hasEstimate =
      standing === "asking" && left > 0 && left <= MAX_TRUSTED_ESTIMATE && this.#last.isFalling;
    fill(
      this.element,
      el(
        "p",
        { class: "standing" },
        el("strong", { class: `badge ${standing}` }, badge),
        el(
          "span",
          { class: "muted" },
          counted(answers, "answer") + (hasEstimate ? `, about ${left} to go` : ""),
        ),
      ),
      el(
        "p",
        { class: "muted" },
        standing.startsWith("proved") ? (step?.text ?? statement) : statement,
        standing === "asking" && (progress.stable ? STABLE : UNSTABLE),
      ),
    );
  }
}
