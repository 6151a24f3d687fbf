// Picks the screen from the address: #new is the form, #sheet is a file that has just been dropped,
// #job/NAME is the form for lists, #session/ID/STEP is a step of a session, and anything else is the start.

import { call } from "./api.js";
import { byId, fill } from "./dom.js";
import { clearNotice, notify } from "./notices.js";
import { formScreen } from "./start/form.js";
import { homeScreen } from "./start/home.js";
import { jobScreen } from "./start/job.js";
import { sheetScreen } from "./start/sheet.js";
import { openWorkspace } from "./workspace.js";

/** @import { Home } from "./types.js" */
/** @import { Workspace } from "./workspace.js" */

/** @type {Workspace | null} */
let workspace = null;

/**
 * @param {HTMLElement} screen
 * @param {string} title
 */
function show(screen, title) {
  document.title = title;
  fill(byId("heading"), workspace?.heading);
  fill(byId("screen"), screen);
  window.scrollTo(0, 0);
  dispatchEvent(new Event("screen"));
  screen.querySelector("h1")?.focus({ preventScroll: true });
}

async function route() {
  const address = location.hash;
  const [place, id, tab] = address.slice(1).split("/");
  clearNotice();
  if (place === "session" && workspace?.id === id) return workspace.showTab(tab);
  workspace?.close();
  workspace = null;
  const sheet = place === "sheet" && sheetScreen();
  if (sheet) return show(sheet, "Is this your table? · tacit");
  if (place === "job") {
    const sample = await call("sheet", { name: id, file: "", corrections: { job: id } });
    if (location.hash === address) show(jobScreen(sample), `${sample.job.title} · tacit`);
    return;
  }
  if (place === "new") return show(formScreen(), "A new table · tacit");

  /** @type {Home} */
  const home = await call("home");
  const saved = place === "session" && home.sessions.find(({ session }) => session === id);
  const opened = saved && (await openWorkspace(saved, home.examples).catch(report));
  if (location.hash !== address) return; // the user has moved on meanwhile
  if (!opened) return show(homeScreen(home), "tacit");
  workspace = opened;
  show(workspace.element, `${saved.title} · tacit`);
  await workspace.start(tab);
}

/** @param {Error} error */
function report(error) {
  notify(error.message);
}

// Whatever fails with no handler of its own is shown, so nothing fails in silence.
window.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
// A file dropped beside its target would replace the page.
window.addEventListener("dragover", (event) => event.preventDefault());
window.addEventListener("drop", (event) => event.dataTransfer?.files[0] && event.preventDefault());
window.addEventListener("hashchange", route);

async function begin() {
  const isFreshTab = !location.href.includes("#");
  /** @type {Home | null} */
  const home = isFreshTab ? await call("home") : null;
  if (home?.first) history.replaceState(null, "", `#session/${home.first}`);
  await route();
}

begin();
