// The first screen: a file, the form, an example or a saved session.

import { button, el, fill } from "../dom.js";
import { fileButton, readText, SHEETS, upload } from "../files.js";
import { createSession } from "./create.js";
import { JOBS } from "./job.js";
import { sessionSection } from "./sessions.js";
import { openSheet } from "./sheet.js";

/** @import { Example, Home } from "../types.js" */

/**
 * A model may come with its data file.
 * @param {File[]} files
 */
async function startFromFiles(files) {
  const model = files.find(({ name }) => /\.mzn$/i.test(name));
  const data = files.filter(({ name }) => /\.dzn$/i.test(name));
  if (model) {
    const texts = await Promise.all([model, ...data].map(readText));
    return createSession({ name: model.name, minizinc: texts.join("\n;\n") });
  }
  if (data.length > 0)
    throw new Error(`${data[0].name} holds only data. Drop it together with its .mzn file.`);
  if (files.length > 1)
    throw new Error("Start with one sheet. You can add the others under Your table.");
  const sheet = await upload(files[0]);
  await openSheet(sheet);
}

/** @param {HTMLElement} screen A file may be dropped anywhere on it. */
function fileCard(screen) {
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {File[]} files */
  const take = (files) => startFromFiles(files).catch((error) => fill(problem, error.message));
  const card = el(
    "section",
    { class: "card drop" },
    el("h2", {}, "Start from a spreadsheet"),
    el(
      "p",
      {},
      "Drop the workbook that you already keep here, such as last month’s roster. ",
      "It can be from Excel or LibreOffice, or a CSV file.",
    ),
    fileButton("Choose a file", `${SHEETS},.mzn,.dzn`, take, "button primary"),
    problem,
  );
  screen.addEventListener("dragover", () => card.classList.add("ready"));
  screen.addEventListener("dragleave", () => card.classList.remove("ready"));
  screen.addEventListener("drop", (event) => {
    card.classList.remove("ready");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) take(files);
  });
  return card;
}

function formCard() {
  return el(
    "section",
    { class: "card" },
    el("h2", {}, "Start from nothing"),
    el("p", {}, "Say what the rows are, what the columns are and what goes in a cell."),
    el("a", { class: "button", href: "#new" }, "Describe a table"),
  );
}

/** @param {Example} example */
function exampleItem({ name, title, about }) {
  const choose = button(el("strong", {}, title), () => createSession({ example: name }), {
    class: "example",
  });
  choose.append(el("span", {}, about));
  return el("li", {}, choose);
}

/** @param {Home} home */
export function homeScreen({ examples, sessions }) {
  const screen = el("div", { class: "home" });
  fill(
    screen,
    el("h1", { tabindex: -1 }, "You know the rules. tacit does the roster."),
    el(
      "p",
      { class: "lead" },
      "Bring your table, say your rules and wishes as you would to a colleague, ",
      "and leave with a fair roster, timetable or seating plan. It all runs on this computer.",
    ),
    sessionSection(sessions),
    el("div", { class: "ways" }, fileCard(screen), formCard()),
    el(
      "section",
      {},
      el("h2", {}, "Start from a list"),
      el(
        "div",
        { class: "row" },
        ...JOBS.map(([name, title]) => el("a", { class: "button", href: `#job/${name}` }, title)),
      ),
    ),
    el(
      "section",
      {},
      el("h2", {}, "Or try an example"),
      el("ul", { class: "examples" }, ...examples.map(exampleItem)),
    ),
  );
  return screen;
}
