// The next period: the same rules on new dates, carrying on from this table's last days.

import { button, el, fill, labelled, menu } from "../dom.js";
import { monthOf } from "../meaning.js";
import { OWN_VERSION } from "../roster/versions.js";
import { carriedReport, startSuccessor } from "./successor.js";

/** @import { Carried } from "../types.js" */
/** @import { Context } from "../workspace.js" */

const DAY_MS = 24 * 60 * 60 * 1000;
const GOES_ON = "Runs, rest and fair shares go on from";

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
    /** @type {[string, string | undefined][]} */
    const offered = [
      [`the published ${meaning.noun}`, published?.id],
      [`the ${meaning.noun} in ${saved.workbook}`, OWN_VERSION],
      [`the ${meaning.noun} on show`, versions.current?.id],
    ];
    const pasts = offered.filter(
      ([, id]) => id && Object.keys(versions.tableOf(id).values).length === board.cells.size,
    );
    let past = pasts[0]?.[1];
    const outcome = el("div", { class: "stack", "aria-live": "polite" });

    const preview = async () => {
      const turn = ++this.#turn;
      fill(outcome, el("progress", { "aria-label": "Carrying the rules over" }));
      const request = {
        period: from ? { from: from.value, to: to.value } : "next",
        previous: past && versions.tableOf(past).values,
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
    for (const input of [from, to]) input?.addEventListener("change", preview);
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
        labelled(
          GOES_ON,
          menu(GOES_ON, [...pasts, ["nothing: start afresh", undefined]], past, (id) => {
            past = id;
            void preview();
          }),
        ),
      ),
      outcome,
    );
    void preview();
  }
}
