// The roster: make one, change it by hand, mend it, and take it away. Nothing changes unasked.

import { valueText } from "../board/cells.js";
import { button, counted, el, fill, labelled, menu, rescueFocus, setAvailable } from "../dom.js";
import { confirmDone, notify } from "../notices.js";
import { memberOptions } from "../rules/pick-menu.js";
import { Advice } from "./advice.js";
import { CellEditor } from "./cell-editor.js";
import { clashReport } from "./clashes.js";
import { openDownloads } from "./downloads.js";
import { openHistory } from "./history.js";
import { openPerson } from "./person.js";
import { openPreferences } from "./preferences.js";
import { Report } from "./report.js";
import { Search } from "./search.js";
import { standingOf } from "./standing.js";
import { OWN_VERSION } from "./versions.js";
import { openViews } from "./views.js";

/** @import { Cell } from "../board/cells.js" */
/** @import { Assessment, Solved, Value, Values } from "../types.js" */
/** @import { Context } from "../workspace.js" */

export class RosterView {
  #context;
  #search;
  #editor;
  #report;
  #heading = el("h1", { tabindex: -1 });
  #detail = el("p", { class: "muted key" });
  #progress = el("span", { class: "muted" });
  #searching;
  #clashes = el("div");
  #buttons;
  #frozenField;
  /** @type {Value | undefined} The days before this one stay as they are in a repair. */
  #firstOpenDay;
  /** @type {Cell | null} */
  #selected = null;
  /** @type {Assessment | null} Of the values and rules in `#assessedFor`. */
  #assessment = null;
  /** @type {unknown[]} */
  #assessedFor = [];
  /** @type {Solved | null} The last search, if it found that there is no table. */
  #failure = null;
  #isOnShow = false;
  #faults = {};

  /** @param {Context} context */
  constructor(context) {
    const { versions, meaning, conversation } = context;
    this.#context = context;
    this.#search = new Search(conversation, () => this.#draw());
    const advice = new Advice(context, this.#search, () => this.#request());
    this.#editor = new CellEditor({
      set: (cell, value) => this.#set(cell, value),
      togglePin: (cell) => this.#togglePin(cell),
      cover: (cell) => advice.whoElse(cell),
      whyNot: (cell) => advice.whyNot(cell),
    });
    this.#report = new Report(context);
    this.#buttons = {
      mend: button("", () => this.#mend(), { class: "button primary" }),
      download: button("Download…", () => openDownloads(context), { class: "button primary" }),
      print: button("Print", () => print()),
      another: button("Make another", () => this.#makeAnother()),
      undo: button("Undo", () => versions.record({ go: versions.current?.parent ?? null }), {
        "data-repeats": true,
      }),
      redo: button("Redo", () => versions.record({ go: versions.next?.id }), {
        "data-repeats": true,
      }),
      weigh: button("Weigh my wishes…", () => openPreferences(context)),
      history: button("Versions", () => openHistory(context)),
      person: button(`One ${meaning.people?.noun}…`, () => openPerson(context)),
      views: button("Other views…", () => openViews(context)),
      unpin: button("Unpin all", () => this.#unpin(Object.keys(versions.table.pins)), {
        class: "button quiet",
      }),
    };
    this.#searching = {
      settle: button("Good enough, stop", () => this.#search.settle(), { class: "button primary" }),
      element: el("div", { class: "waiting" }),
    };
    fill(
      this.#searching.element,
      el("progress", { "aria-label": "Searching" }),
      this.#progress,
      this.#searching.settle,
      button("Cancel", () => this.#search.cancel()),
    );
    /** @type {[string, any][]} */
    const days = meaning.days
      ? [
          ["any day", undefined],
          ...memberOptions(meaning.days)
            .slice(1)
            .map(([text, day]) => /** @type {[string, any]} */ ([`${text} on`, day])),
        ]
      : [];
    this.#frozenField = labelled(
      "Change only from",
      menu("Change only from", days, undefined, (day) => (this.#firstOpenDay = day)),
    );
    this.#frozenField.classList.add("inline");
    const { mend, download, print: printer, another, ...quiet } = this.#buttons;
    this.prompt = el("div", { "aria-live": "polite" }, this.#heading, this.#detail);
    this.dock = el(
      "div",
      { class: "finish" },
      this.#searching.element,
      this.#clashes,
      el("div", { class: "row" }, mend, download, printer, another),
      this.#frozenField,
      this.#editor.element,
      el("div", { class: "row tools" }, ...Object.values(quiet)),
    );
    this.side = this.#report.element;
  }

  get totals() {
    return this.#assessment?.totals;
  }

  render() {
    const { versions, conversation } = this.#context;
    const isFirstLook = !this.#isOnShow;
    this.#isOnShow = true;
    const subject = [
      versions.table,
      JSON.stringify(conversation.state.rules.map(({ rule, form }) => [rule, form.wish])),
    ];
    if (subject.some((part, index) => part !== this.#assessedFor[index])) {
      if (subject[1] !== this.#assessedFor[1]) this.#search.cancel();
      this.#assessedFor = subject;
      this.#assessment = this.#failure = null;
      void this.#assess(subject);
    }
    this.#draw();
    if (
      isFirstLook &&
      [...versions.all.keys()].every((id) => id === OWN_VERSION) &&
      !versions.current
    )
      void this.#make("Made", {});
  }

  leave() {
    this.#isOnShow = false;
    this.#search.cancel();
  }

  /** @param {Cell} cell */
  choose(cell) {
    this.#selected = cell;
    this.#draw();
  }

  /**
   * @param {Cell} cell
   * @param {KeyboardEvent} event
   */
  type(cell, event) {
    if (event.key === "Delete" || event.key === "Backspace") return this.#unpin([cell.name]);
    if ([...event.key].length > 1 || event.key === " ") return;
    this.#selected = cell;
    this.#editor.type(cell, event, this.#context.versions.table.values[cell.name]);
  }

  /** @param {unknown[]} subject */
  async #assess(subject) {
    const { conversation, versions } = this.#context;
    const assessment = await conversation.call("assess", { values: versions.table.values });
    if (subject !== this.#assessedFor) return;
    this.#assessment = assessment;
    this.#draw();
  }

  // ---- By hand ----

  /**
   * @param {Cell} cell
   * @param {Value} value
   */
  #set({ name, title, domain }, value) {
    const { versions } = this.#context;
    const { values, pins } = versions.table;
    this.#search.cancel();
    void versions.add(`${title} set to ${valueText(domain, value)}`, {
      values: { ...values, [name]: value },
      pins: { ...pins, [name]: value },
    });
  }

  /** @param {Cell} cell */
  #togglePin({ name, title }) {
    const { versions } = this.#context;
    const { values, pins } = versions.table;
    if (Object.hasOwn(pins, name)) return this.#unpin([name]);
    this.#search.cancel();
    void versions.add(`${title} pinned`, { pins: { ...pins, [name]: values[name] } });
  }

  /** @param {string[]} names */
  #unpin(names) {
    const { versions } = this.#context;
    const gone = new Set(names.filter((name) => Object.hasOwn(versions.table.pins, name)));
    if (gone.size === 0) return;
    this.#search.cancel();
    const pins = Object.fromEntries(
      Object.entries(versions.table.pins).filter(([name]) => !gone.has(name)),
    );
    void versions.add(`${counted(gone.size, "cell")} unpinned`, { pins });
  }

  // ---- By search ----

  /** What every change to the table on show must respect. */
  #request() {
    const { values, pins } = this.#context.versions.table;
    const hasOwnValues = Object.keys(values).length > Object.keys(pins).length;
    return hasOwnValues ? { pins, near: values, from: this.#firstOpenDay } : { pins };
  }

  #mend() {
    const request = this.#request();
    return this.#make("near" in request ? "Mended" : "Made", request);
  }

  async #makeAnother() {
    const { versions, meaning } = this.#context;
    const seen = [...versions.all.keys()].slice(-20).map((id) => versions.tableOf(id).values);
    /** @param {Values} table */
    const isNew = (table) =>
      seen.every((old) => Object.keys(table).some((name) => table[name] !== old[name]));
    const { pins } = versions.table;
    for (const request of [{ seed: versions.all.size + 1 }, { limit: seen.length + 1 }]) {
      const solved = await this.#search.run({ pins, ...request });
      const table = solved?.solutions.find(isNew);
      if (table) return versions.add("Made another", { values: table });
      if (!solved || solved.solutions.length === 0) return solved && this.#fail(solved);
    }
    confirmDone(
      `You have seen every ${meaning.noun} that keeps the rules and the pins. They are under Versions.`,
    );
  }

  /**
   * @param {string} what
   * @param {object} request
   */
  async #make(what, request) {
    const { versions } = this.#context;
    this.#failure = null;
    const solved = await this.#search.run({ pins: versions.table.pins, clashes: true, ...request });
    if (!solved) return;
    const values = solved.solutions[0] ?? solved.least_broken?.values;
    if (!values) return this.#fail(solved);
    await versions.add(solved.solutions[0] ? what : "Made with the fewest breaches", { values });
    const open = solved.least_broken?.open?.map(({ text }) => text) ?? [];
    if (open.length > 0) notify(`Still open: ${open.join(" ")}`);
  }

  /** @param {Solved} solved */
  #fail(solved) {
    if (solved.clash) this.#failure = solved;
    else
      notify(
        `No ${this.#context.meaning.noun} was found in the time, though there may be one. Try again, or make a rule a wish.`,
      );
    this.#draw();
  }

  // ---- Drawing ----

  #draw() {
    if (!this.#isOnShow) return;
    const { board, versions, conversation } = this.#context;
    const { values, pins } = versions.table;
    const { report } = this.#search;
    const assessment = report?.values ? null : this.#assessment;
    const before = versions.earlier.values;
    const changed = Object.keys(versions.current?.values ?? {}).filter(
      (name) => name in before && name in values,
    );
    const clashes = this.#failure ? (this.#failure.clashes ?? [this.#failure.clash]) : [];
    const name = this.#selected?.name ?? "";
    const fault =
      clashes.length > 0
        ? clashes.flatMap((clash) => clash?.pins ?? [])
        : assessment?.broken.flatMap(({ cells }) => cells);
    const marks = {
      changed,
      pinned: Object.keys(pins),
      selected: [name],
      fault,
      // A fair share, or a wish about most of the table, points at no cell.
      unmet: assessment?.unmet?.flatMap(({ rule, cells }) =>
        cells.length > board.cells.size / 2 ||
        conversation.state.rules.some((own) => own.rule === rule && own.form.even)
          ? []
          : cells,
      ),
    };
    // Until the check is back, the cells keep the marks that they had.
    if (assessment) this.#faults = { fault: marks.fault, unmet: marks.unmet };
    else if (!report && clashes.length === 0) Object.assign(marks, this.#faults);
    board.show(report?.values ?? values, report?.values ? { pinned: marks.pinned } : marks, before);
    if (assessment) board.showTotals(assessment.totals ?? null);
    this.#editor.show(
      this.#selected,
      values[name],
      Object.hasOwn(pins, name),
      assessment?.empty === 0,
    );
    this.#report.show(assessment, changed, before);

    const { phase, heading, detail } = standingOf(this.#context, {
      assessment,
      report,
      hasFailed: clashes.length > 0,
    });
    if (heading) this.#heading.textContent = heading;
    if (heading)
      fill(
        this.#detail,
        el("span", {}, detail),
        marks.pinned.length > 0 &&
          el("span", { class: "key-pinned" }, `${marks.pinned.length} pinned`),
        changed.length > 0 &&
          el("span", { class: "key-changed" }, `${counted(changed.length, "cell")} changed`),
      );
    this.dock.dataset.phase = versions.isSaving && !report ? "saving" : phase;
    this.#progress.textContent = `${Math.round(report?.seconds ?? 0)} s${report?.cost === undefined ? "" : `, wishes missed: ${report.cost}`}`;
    this.#searching.element.hidden = !report;
    this.#searching.settle.hidden = report?.cost === undefined;
    const leastBroken = () => this.#make("Made", { ...this.#request(), least_broken: true });
    fill(
      this.#clashes,
      this.#failure &&
        !report &&
        clashReport(this.#context, this.#failure, (names) => this.#unpin(names), leastBroken),
    );
    if (phase !== "checking") this.#drawButtons(phase);
  }

  /** @param {string} phase */
  #drawButtons(phase) {
    const { versions, meaning, conversation } = this.#context;
    const { mend, download, print, another, undo, redo, history, person, unpin, weigh } =
      this.#buttons;
    const hadFocus =
      document.activeElement === mend || this.#searching.element.contains(document.activeElement);
    const isWhole = this.#assessment?.empty === 0;
    const isRepair = "near" in this.#request();
    mend.textContent = !isRepair
      ? `Make a ${meaning.noun}`
      : isWhole
        ? "Mend it with the fewest changes"
        : "Fill in the rest";
    mend.hidden = ["solved", "searching"].includes(phase);
    this.#frozenField.hidden = !meaning.isRoster || !isRepair || phase === "searching";
    download.classList.toggle("primary", phase === "solved");
    download.hidden = print.hidden = another.hidden = !isWhole || phase === "searching";
    person.hidden = !meaning.people || !meaning.days || !isWhole;
    this.#buttons.views.hidden = !isWhole;
    unpin.hidden = Object.keys(versions.table.pins).length === 0;
    weigh.hidden = conversation.state.rules.filter(({ wish }) => wish).length < 2;
    history.hidden = versions.all.size === 0;
    setAvailable(undo, Boolean(versions.current));
    setAvailable(redo, Boolean(versions.next));
    if (phase !== "searching") rescueFocus(hadFocus && isWhole ? download : this.#heading);
  }
}
