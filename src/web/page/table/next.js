// The next period: the same rules on new dates, carrying on from this table's last days.

import { button, el, fill, labelled } from "../dom.js";
import { monthOf } from "../meaning.js";
import { carriedReport, startSuccessor } from "./successor.js";

/** @import { Carried } from "../types.js" */
/** @import { Context } from "../workspace.js" */

const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {number} time */
function isoDate(time) {
  return new Date(time).toISOString().slice(0, 10);
}

/**
 * After a calendar month comes the next month; after anything else, as many days again.
 * @param {string[]} dates
 */
function followingPeriod(dates) {
  const [first, last] = [dates[0], dates[dates.length - 1]].map((date) => new Date(date));
  const from = new Date(last.getTime() + DAY_MS);
  const isMonth = first.getUTCDate() === 1 && from.getUTCDate() === 1;
  const to = isMonth
    ? Date.UTC(from.getUTCFullYear(), from.getUTCMonth() + 1, 0)
    : from.getTime() + last.getTime() - first.getTime();
  return [isoDate(from.getTime()), isoDate(to)];
}

export class NextView {
  page = el("div", { class: "home" });
  #context;
  #turn = 0; // a reply from an earlier turn is out of date

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  leave() {
    fill(this.page);
  }

  render() {
    if (this.page.firstChild) return;
    const context = this.#context;
    const { meaning, versions, board, saved, conversation } = context;
    const dates = meaning.days?.dated
      ? followingPeriod((meaning.days.members ?? []).map(String))
      : [];
    const [from, to] = dates.map((value) => el("input", { type: "date", value, required: true }));
    const title = el("input", {
      type: "text",
      autocomplete: "off",
      value: `${saved.title.replace(/ · [^·]*$/, "")} · ${from ? monthOf(from.value) : "next"}`,
    });
    const published = [...versions.all.values()].filter((version) => version.published).at(-1);
    const previous = published ? versions.tableOf(published.id).values : versions.table.values;
    const canContinue = Object.keys(previous).length === board.cells.size;
    const continues = el("input", {
      type: "checkbox",
      checked: canContinue,
      disabled: !canContinue,
    });
    const outcome = el("div", { class: "stack", "aria-live": "polite" });

    const preview = async () => {
      const turn = ++this.#turn;
      fill(outcome, el("progress", { "aria-label": "Carrying the rules over" }));
      const request = {
        period: from ? { from: from.value, to: to.value } : "next",
        previous: continues.checked ? previous : undefined,
      };
      try {
        /** @type {Carried} */
        const carried = await conversation.call("carry", { request });
        const start = () =>
          startSuccessor(context, carried.model, {
            title: title.value.trim() || saved.title,
            replaces: false,
            tab: "table",
          });
        if (turn === this.#turn)
          fill(
            outcome,
            carriedReport(carried),
            el(
              "div",
              { class: "row" },
              button("Start the next period", start, { class: "button primary large" }),
            ),
          );
      } catch (error) {
        if (turn === this.#turn)
          fill(outcome, el("p", { class: "problem" }, /** @type {Error} */ (error).message));
      }
    };
    for (const input of [from, to, continues]) input?.addEventListener("change", preview);
    fill(
      this.page,
      el("h1", { tabindex: -1 }, "The next period"),
      el(
        "p",
        { class: "lead" },
        `Your rules carry over, and this ${meaning.noun} stays as it is. Starters, leavers and leave go in afterwards, under Your table.`,
      ),
      el(
        "section",
        { class: "card" },
        el(
          "div",
          { class: "row" },
          labelled("Name", title),
          from && labelled("From", from),
          to && labelled("To", to),
        ),
        el(
          "label",
          { class: "check" },
          continues,
          `Carry on from the ${published ? "published" : "current"} ${meaning.noun}, so that runs, rest and fair shares take it into account`,
        ),
      ),
      outcome,
    );
    void preview();
  }
}
