// The first screen: a file, the form, an example or a saved session.

import { call } from "../api.js";
import { button, el, fill } from "../dom.js";
import { fileButton, readText } from "../files.js";
import { createSession } from "./create.js";

/** @import { Example, Home, Saved } from "../types.js" */

const RECENT_SESSIONS = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {File} file */
async function startFromFile(file) {
  const text = await readText(file);
  const { name } = file;
  await createSession(/\.mzn$/i.test(name) ? { name, minizinc: text } : { name, csv: text });
}

/** @param {HTMLElement} screen A file may be dropped anywhere on it. */
function fileCard(screen) {
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {File} file */
  const take = (file) => startFromFile(file).catch((error) => fill(problem, error.message));
  const card = el(
    "section",
    { class: "card drop" },
    el("h2", {}, "Start from a spreadsheet"),
    el(
      "p",
      {},
      "Drop a filled-in table here, such as last month’s roster: names down the side, ",
      "days across the top, saved as CSV. A MiniZinc file works too.",
    ),
    fileButton("Choose a file", ".csv,.tsv,.txt,.mzn", take, "button primary"),
    problem,
  );
  screen.addEventListener("dragover", () => card.classList.add("ready"));
  screen.addEventListener("dragleave", () => card.classList.remove("ready"));
  screen.addEventListener("drop", (event) => {
    card.classList.remove("ready");
    const file = event.dataTransfer?.files[0];
    if (file) take(file);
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

/** @param {Saved} saved */
function sessionItem({ session, title, changed }) {
  const item = el("li");
  const link = el(
    "a",
    { href: `#session/${session}` },
    el("strong", {}, title),
    el("span", {}, WHEN.format(changed * 1000)),
  );
  const remove = async () => {
    if (!confirm(`Delete “${title}” and all of its answers? This cannot be undone.`)) return;
    await call("delete", { session });
    item.remove();
  };
  fill(
    item,
    link,
    button("Delete", remove, { class: "button quiet", "aria-label": `Delete ${title}` }),
  );
  return item;
}

/** @param {Saved[]} sessions */
function sessionSection(sessions) {
  const items = [...sessions].sort((a, b) => b.changed - a.changed).map(sessionItem);
  const older = items.splice(RECENT_SESSIONS);
  return el(
    "section",
    {},
    el("h2", {}, "Carry on"),
    el("ul", { class: "sessions" }, ...items),
    older.length > 0 &&
      el(
        "details",
        {},
        el("summary", {}, `${older.length} older`),
        el("ul", { class: "sessions" }, ...older),
      ),
  );
}

/** @param {Home} home */
export function homeScreen({ examples, sessions }) {
  const screen = el("div", { class: "home" });
  fill(
    screen,
    el("h1", { tabindex: -1 }, "You know the rules. Let tacit learn them."),
    el(
      "p",
      { class: "lead" },
      "It shows you a table, and you say what is wrong with it. ",
      "Once it knows your rules, it fills in tables for you. Nothing leaves this computer.",
    ),
    sessions.length > 0 && sessionSection(sessions),
    el("div", { class: "ways" }, fileCard(screen), formCard()),
    el(
      "section",
      {},
      el("h2", {}, "Or try an example"),
      el("ul", { class: "examples" }, ...examples.map(exampleItem)),
    ),
  );
  return screen;
}
