// Further sheets for a session: good tables, booked leave, demand and requests.

import { button, counted, dialog, el, fill } from "../dom.js";
import { fileButton, SHEETS, upload } from "../files.js";
import { confirmDone } from "../notices.js";
import { remarkList, startSuccessor } from "./successor.js";

/** @import { Upload } from "../files.js" */
/** @import { Remark, Values } from "../types.js" */
/** @import { Context } from "../workspace.js" */
/** @typedef {{examples: Values[], csv: string, model: string, rules: {text: string}[], remarks: Remark[]}} Reading */

/**
 * @param {Context} context
 * @param {Reading} reading
 * @param {string} name
 */
async function addExamples({ conversation }, { csv }, name) {
  const before = new Set((await conversation.answers()).map(({ number }) => number));
  if (!(await conversation.send({ examples: csv, name }))) return;
  const added = (await conversation.answers()).filter(({ number }) => !before.has(number));
  const remove = async () => {
    for (const { number } of added) await conversation.send({ withdraw: { answer: number } });
  };
  if (added.length === 0) confirmDone(`tacit already has every table in ${name}.`);
  else
    confirmDone(`${counted(added.length, "good table")} added from ${name}.`, [
      "Take out again",
      remove,
    ]);
}

/**
 * @param {Context} context
 * @param {Reading} reading
 * @param {string} name
 */
async function pinEntries({ versions }, { examples: [entries] }, name) {
  const { values, pins } = versions.table;
  if (
    await versions.add(`Fixed entries from ${name}`, {
      values: { ...values, ...entries },
      pins: { ...pins, ...entries },
    })
  )
    confirmDone(`${counted(Object.keys(entries).length, "cell")} pinned from ${name}.`, [
      "Undo",
      () => versions.record({ go: versions.current?.parent ?? null }),
    ]);
}

/**
 * @param {Context} context
 * @param {Reading} reading
 * @param {string} name
 */
async function showTable({ versions, conversation }, { examples: [values] }, name) {
  if (await versions.add(`From ${name}`, { values }))
    location.hash = `session/${conversation.id}/table`;
}

/**
 * @param {Context} context
 * @param {Reading} reading
 */
function addRules(context, { model }) {
  return startSuccessor(context, model, {
    title: context.saved.title,
    replaces: true,
    tab: "rules",
    table: context.versions.table,
  });
}

const KINDS = [
  {
    label: "A good table from the past",
    about: "tacit looks for your rules in it.",
    as: "table",
    use: addExamples,
  },
  {
    label: "Fixed entries",
    about: "Booked leave and anything else that must stay. Empty cells stay open.",
    as: "entries",
    use: pinEntries,
  },
  {
    label: "How many are needed",
    about: "Days or weekdays by shift, with a number in each cell.",
    as: "demand",
    use: addRules,
  },
  {
    label: "Requests",
    about: "Leave, cannot, would like and would rather not.",
    as: "requests",
    use: addRules,
  },
  {
    label: "A table to check or mend",
    about: "One that you have made yourself.",
    as: "table",
    use: showTable,
  },
];

/**
 * Says how the sheet was read before anything is done with it.
 * @param {Context} context
 * @param {typeof KINDS[number]} kind
 * @param {Upload} sheet
 */
async function review(context, { as, use }, sheet) {
  /** @type {Reading} */
  const reading = await context.conversation.call("attach", { ...sheet, request: { as } });
  const { rules = [], remarks = [] } = reading;
  if (rules.length === 0 && !remarks.some(({ doubt }) => doubt))
    return use(context, reading, sheet.name);
  const box = dialog(
    `How tacit reads ${sheet.name}`,
    el("ul", { class: "items" }, ...rules.map(({ text }) => el("li", {}, text))),
    remarkList(remarks),
    button("That’s right", () => (box.close(), use(context, reading, sheet.name)), {
      class: "button primary",
    }),
  );
}

/** @param {Context} context */
export function sheetCard(context) {
  const items = KINDS.filter(({ use }) => use !== addRules || context.meaning.isRoster).map(
    (kind) => {
      const problem = el("p", { class: "problem", role: "alert" });
      /** @param {File[]} files */
      const take = async (files) => {
        fill(problem);
        for (const file of files)
          await upload(file)
            .then((sheet) => review(context, kind, sheet))
            .catch((error) => fill(problem, error.message));
      };
      return el(
        "li",
        {},
        fileButton(kind.label, SHEETS, take, "button"),
        el("span", { class: "muted" }, kind.about),
        problem,
      );
    },
  );
  return el(
    "section",
    { class: "card" },
    el("h2", {}, "Add a sheet"),
    el("ul", { class: "sheet-kinds" }, ...items),
  );
}
