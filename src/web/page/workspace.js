// A session's screen: the steps of the job, and for most of them the board with a view around it.

import { Board } from "./board/board.js";
import { MAX_CELLS, vocabulary } from "./board/cells.js";
import { Conversation } from "./conversation.js";
import { byId, counted, el, fill } from "./dom.js";
import { Meaning } from "./meaning.js";
import { paperCopy } from "./roster/paper.js";
import { Versions } from "./roster/versions.js";
import { RosterView } from "./roster/view.js";
import { RuleBook } from "./rules/book.js";
import { RuleEditor } from "./rules/editor.js";
import { FoundList } from "./rules/found.js";
import { NextView } from "./table/next.js";
import { TableView } from "./table/view.js";
import { TeachView } from "./teach/view.js";

/** @import { Cell } from "./board/cells.js" */
/** @import { Editing } from "./rules/editor.js" */
/** @import { Example, Found, Layout, Saved } from "./types.js" */
/**
 * @typedef {object} Context What the parts of a workspace share.
 * @property {Saved} saved
 * @property {Conversation} conversation
 * @property {Meaning} meaning
 * @property {Board} board
 * @property {Versions} versions
 * @property {RuleBook} rules
 * @property {string[]} words The problem's names, for completion.
 * @property {string[]} hints Rules that a bundled example could have.
 * @property {(editing: Editing) => void} editRule
 * @property {(found: Found[]) => void} showFound
 */
/**
 * @typedef {object} View It has a page of its own, or else parts that go around the board.
 * @property {HTMLElement} [page]
 * @property {HTMLElement} [prompt]
 * @property {HTMLElement} [dock]
 * @property {HTMLElement} [side]
 * @property {() => void} render
 * @property {() => void} leave
 * @property {(cell: Cell) => void} [choose]
 * @property {(cell: Cell, event: KeyboardEvent) => void} [type]
 * @property {(event: KeyboardEvent) => void} [press]
 */

const PULSE_MS = 1500;

/**
 * @param {Saved} saved
 * @param {Example[]} examples
 */
export async function openWorkspace(saved, examples) {
  const conversation = new Conversation(saved.session);
  /** @type {Layout} */
  const layout = await conversation.call("view", { name: "layout" });
  const size = layout.tables.reduce((sum, { cells }) => sum + cells.length, 0);
  if (size > MAX_CELLS)
    throw new Error(
      `${saved.title} has ${counted(size, "cell")}, and the page can show ` +
        `${counted(MAX_CELLS, "cell")}. The command “tacit learn” takes larger problems.`,
    );
  return new Workspace(
    saved,
    conversation,
    new Meaning(layout),
    examples.find(({ name }) => name === saved.example)?.hints ?? [],
  );
}

export class Workspace {
  element = el("div");
  /** @type {Context} */
  #context;
  #teach;
  #roster;
  /** @type {{place: string, view: View, link: HTMLElement}[]} */
  #tabs;
  #prompt = el("div", { class: "prompt" });
  #dock = el("div", { class: "dock" });
  #column = el("div", { class: "column" });
  #desk;
  #lifetime = new AbortController();
  /** @type {{tab: string | undefined} | null} The step to show once the session has loaded. */
  #loading = null;
  /** @type {View | null} The view of the step on show. */
  #view = null;
  /** @type {View | null} One that covers it for a while, such as the rule editor. */
  #cover = null;

  /**
   * @param {Saved} saved
   * @param {Conversation} conversation
   * @param {Meaning} meaning
   * @param {string[]} hints
   */
  constructor(saved, conversation, meaning, hints) {
    const versions = new Versions(conversation);
    const board = new Board(meaning.layout);
    const uncover = () => this.#show(this.#view, null);
    const context = (this.#context = {
      saved,
      conversation,
      meaning,
      board,
      versions,
      hints,
      rules: new RuleBook(conversation, versions),
      words: vocabulary(meaning.layout),
      /** @param {Editing} editing */
      editRule: async (editing) => {
        // A definition may have added a group or a fact.
        Object.assign(meaning.schema, (await conversation.call("view", { name: "layout" })).schema);
        this.#show(this.#view, new RuleEditor(this.#context, editing, uncover));
      },
      /** @param {Found[]} found */
      showFound: (found) => this.#show(this.#view, new FoundList(this.#context, found, uncover)),
    });
    this.id = conversation.id;
    this.#teach = new TeachView(context);
    this.#roster = new RosterView(context);
    /** @type {[string, string, View][]} */
    const steps = [
      ["setup", "Your table", new TableView(context)],
      ["rules", "Your rules", this.#teach],
      ["table", meaning.noun === "table" ? "Your result" : `Your ${meaning.noun}`, this.#roster],
    ];
    if (meaning.days?.lasts === "day" && meaning.people)
      steps.push(["next", "Next period", new NextView(context)]);
    this.#tabs = steps.map(([place, title, view]) => ({
      place,
      view,
      link: el("a", { href: `#session/${this.id}/${place}` }, title),
    }));
    this.heading = el(
      "div",
      { class: "session-heading" },
      el("span", { class: "session-title" }, saved.title),
      el("nav", { class: "tabs", "aria-label": "Steps" }, ...this.#tabs.map(({ link }) => link)),
    );
    this.#desk = el("div", { class: "workspace" }, this.#prompt, board.element, this.#column);

    conversation.onChange = versions.onChange = () => this.#cover || this.#view?.render();
    board.onChoose = (cell) => this.#shown?.choose?.(cell);
    board.onKey = (cell, event) => this.#shown?.type?.(cell, event);
    const { signal } = this.#lifetime;
    document.addEventListener("keydown", (event) => this.#shown?.press?.(event), { signal });
    addEventListener("beforeunload", (event) => versions.isSaving && event.preventDefault(), {
      signal,
    });
    addEventListener("beforeprint", () => this.#preparePrint(), { signal });
    addEventListener("afterprint", () => fill(byId("paper")), { signal });
  }

  get #shown() {
    return this.#cover ?? this.#view;
  }

  /** @param {string | undefined} tab */
  async start(tab) {
    const { conversation, versions } = this.#context;
    this.#loading = { tab };
    await Promise.all([this.#teach.load(), versions.load(), conversation.refresh()]);
    const wanted = this.#loading.tab;
    this.#loading = null;
    this.showTab(wanted);
    const timer = setInterval(() => this.#followOtherTabs(), PULSE_MS);
    const { signal } = this.#lifetime;
    addEventListener("focus", () => this.#followOtherTabs(), { signal });
    signal.addEventListener("abort", () => clearInterval(timer));
    this.#describeSession();
  }

  /** @param {string | undefined} place */
  showTab(place) {
    if (this.#loading) this.#loading.tab = place;
    if (this.#loading || this.#lifetime.signal.aborted) return;
    const tab = this.#tabs.find((one) => one.place === place) ?? this.#tabs[1];
    for (const { link } of this.#tabs)
      link.setAttribute("aria-current", link === tab.link ? "step" : "false");
    this.#show(tab.view, null);
  }

  close() {
    this.#lifetime.abort();
    this.#shown?.leave();
    this.#describeSession();
    this.#context.conversation.close();
    this.#view = this.#cover = null;
  }

  /**
   * @param {View | null} view
   * @param {View | null} cover
   */
  #show(view, cover) {
    const { board } = this.#context;
    for (const open of document.querySelectorAll("dialog")) open.close();
    this.#shown?.leave();
    [this.#view, this.#cover] = [view, cover];
    const shown = this.#shown;
    fill(this.#prompt, shown?.prompt);
    fill(this.#dock, shown?.dock);
    fill(this.#column, this.#dock, shown?.side);
    fill(this.element, shown?.page ?? this.#desk);
    board.showTotals(null);
    shown?.render();
    board.fit();
    this.element.querySelector("h1")?.focus({ preventScroll: true });
  }

  // A lost server is reported by the next thing that the user does.
  #followOtherTabs() {
    const { conversation, versions } = this.#context;
    conversation
      .follow()
      .then((hasMoved) => hasMoved && versions.follow())
      .catch(() => {});
  }

  #describeSession() {
    const { conversation, meaning, saved } = this.#context;
    const summary = `${meaning.summary()}, ${counted(conversation.state.rules.length, "rule")}`;
    if (summary !== saved.summary)
      conversation.call("label", { label: { summary } }).catch(() => {});
    saved.summary = summary;
  }

  #preparePrint() {
    const view = document.querySelector("dialog .view > *");
    if (view)
      return fill(byId("paper"), el("h1", {}, this.#context.saved.title), view.cloneNode(true));
    const { meaning, board, versions, saved } = this.#context;
    const { values } = versions.table;
    const title = [saved.title, versions.current?.name].filter(Boolean).join(": ");
    const content = { layout: meaning.layout, board, title, values, totals: this.#roster.totals };
    fill(byId("paper"), ...(Object.keys(values).length > 0 ? paperCopy(content) : []));
  }
}
