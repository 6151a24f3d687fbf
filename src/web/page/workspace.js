// A session's screen: the board, the panel of rules, and one of two views around them.

import { Board } from "./board/board.js";
import { MAX_CELLS, vocabulary } from "./board/cells.js";
import { Conversation } from "./conversation.js";
import { counted, el, fill } from "./dom.js";
import { FinishView } from "./finish/view.js";
import { Panel } from "./panel/panel.js";
import { TeachView } from "./teach/view.js";

/** @import { Example, Layout, Saved } from "./types.js" */
/**
 * @typedef {object} Context What the parts of a workspace share.
 * @property {Conversation} conversation
 * @property {Board} board
 * @property {string} title
 * @property {string[]} words The problem's names, for completion.
 * @property {string[]} hints Rules that a bundled example could have.
 */

const TALL_BOARD_LINES = 9; // from here on the board needs the window's whole height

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
  return new Workspace({
    conversation,
    board: new Board(layout),
    title: saved.title,
    words: vocabulary(layout),
    hints: examples.find(({ name }) => name === saved.example)?.hints ?? [],
  });
}

export class Workspace {
  #context;
  #teach;
  #finish;
  #panel;
  #links;
  #prompt = el("div", { class: "prompt" });
  #dock = el("div", { class: "dock" });
  #lifetime = new AbortController();
  /** @type {TeachView | FinishView} */
  #view;

  /** @param {Context} context */
  constructor(context) {
    const { conversation, board, title } = context;
    this.id = conversation.id;
    this.#context = context;
    this.#view = this.#teach = new TeachView(context);
    this.#finish = new FinishView(context);
    this.#panel = new Panel(context);
    this.#links = [
      el("a", { href: `#session/${this.id}` }, "Teach"),
      el("a", { href: `#session/${this.id}/table` }, "Fill in"),
    ];
    this.heading = el(
      "div",
      { class: "session-heading" },
      el("span", { class: "session-title" }, title),
      el("nav", { class: "tabs", "aria-label": "This session" }, ...this.#links),
    );
    this.element = el(
      "div",
      { class: "workspace" },
      this.#prompt,
      board.element,
      this.#dock,
      this.#panel.element,
    );
    this.element.classList.toggle("tall", board.lineCount >= TALL_BOARD_LINES);

    conversation.onChange = () => {
      this.#panel.render();
      this.#view.render();
    };
    board.onChoose = (cell) => this.#panel.insert(cell.title) || this.#view.choose(cell);
    board.onKey = (cell, event) => this.#view === this.#finish && this.#finish.type(cell, event);
    const { signal } = this.#lifetime;
    document.addEventListener(
      "keydown",
      (event) => this.#view === this.#teach && this.#teach.press(event),
      { signal },
    );
  }

  /** @param {string | undefined} tab */
  async start(tab) {
    await Promise.all([this.#teach.load(), this.#finish.load()]);
    await this.#context.conversation.refresh();
    this.showTab(tab);
  }

  /** @param {string | undefined} tab */
  showTab(tab) {
    if (this.#lifetime.signal.aborted) return;
    const isFinish = tab === "table";
    this.#view.leave();
    this.#view = isFinish ? this.#finish : this.#teach;
    this.#links.forEach((link, place) =>
      link.setAttribute("aria-current", place === Number(isFinish) ? "page" : "false"),
    );
    fill(this.#prompt, this.#view.prompt);
    fill(this.#dock, this.#view.dock);
    this.#view.render();
    this.#context.board.fit();
    this.#prompt.querySelector("h1")?.focus({ preventScroll: true });
  }

  close() {
    this.#lifetime.abort();
    this.#view.leave();
    this.#context.conversation.close();
  }
}
