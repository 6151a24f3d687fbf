// One person's view: their days and what they do on each.

import { combinations, valueText } from "../board/cells.js";
import { paint } from "../board/palette.js";
import { button, dialog, el, fill, labelled, menu } from "../dom.js";
import { memberText } from "../meaning.js";
import { memberOptions } from "../rules/pick-menu.js";
import { downloadTable } from "./downloads.js";

/** @import { Dimension, Value } from "../types.js" */
/** @import { Context } from "../workspace.js" */

/**
 * @param {Context} context
 * @param {Dimension} people
 * @param {Dimension} days
 * @param {Value} person
 */
function dayList({ meaning, versions }, people, days, person) {
  const index = meaning.schema.tables.indexOf(meaning.table);
  const { axes, cells, domain } = meaning.layout.tables[index];
  const [whoAt, dayAt] = [people, days].map(({ name }) => meaning.table.axes.indexOf(name));
  const own = combinations(axes.map(({ labels }) => labels))
    .map((labels, place) => ({ labels, value: versions.table.values[cells[place]] }))
    .filter(
      ({ labels, value }) =>
        String(whoAt < 0 ? value : labels[whoAt]) === String(person) &&
        value !== meaning.value.rest,
    );
  const items = (days.members ?? []).map((day, place) => {
    const chips = own
      .filter(({ labels }) => labels[dayAt] === String(day))
      .map(({ labels, value }) => {
        const what = [
          ...labels.filter((_, axis) => axis !== whoAt && axis !== dayAt),
          whoAt >= 0 && value !== true && valueText(domain, value),
        ].filter(Boolean);
        const times = meaning.duty?.clock?.[String(what.at(-1))];
        const chip = el(
          "span",
          { class: "chip" },
          what.join(" ") || "on",
          times && el("small", {}, times),
        );
        paint(chip, domain, value);
        return chip;
      });
    const item = el("li", {}, el("span", { class: "muted" }, memberText(days, day)), ...chips);
    const weekday = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].indexOf(
      days.weekdays?.[place] ?? "",
    );
    if (weekday >= 0) item.style.setProperty("--weekday", String(weekday + 1));
    return item;
  });
  return el("ul", { class: "days" }, ...items);
}

/** @param {Context} context */
export function openPerson(context) {
  const { people, days } = context.meaning;
  if (!people || !days) return;
  const options = memberOptions({ ...people, members: people.working ?? people.members });
  const view = el("div", { class: "stack" });
  /** @param {Value} person */
  const show = (person) =>
    fill(
      view,
      dayList(context, people, days, person),
      days.dated &&
        button("Download for a calendar", () => downloadTable(context, "ics", { person })),
    );
  dialog(
    `One ${people.noun}`,
    labelled("Who", menu("Who", options, undefined, show)),
    view,
  ).classList.add("wide");
  show(options[0][1]);
}
