// The members of one dimension with their facts and groups, as a table to edit.

import { askText, button, el, fill } from "../dom.js";
import { capitalised, memberText } from "../meaning.js";

/** @import { Meaning } from "../meaning.js" */
/** @import { Dimension, Value } from "../types.js" */
/** @typedef {{was?: string, name: string, facts: Record<string, Value>, groups: Set<string>}} Member */

export class MemberEditor {
  element = el("section", { class: "card" });
  #dimension;
  #meaning;
  /** @type {Member[]} */
  #members;
  /** @type {Dimension[]} */
  #facts;
  /** @type {string[]} */
  #groups;

  /**
   * @param {Meaning} meaning
   * @param {Dimension} dimension
   */
  constructor(meaning, dimension) {
    this.#meaning = meaning;
    this.#dimension = dimension;
    this.#facts = meaning.factsOf(dimension);
    this.#groups = meaning.groupsOf(dimension).map(({ name }) => name);
    this.#members = this.#original();
    this.#draw();
  }

  /** @returns {Member[]} */
  #original() {
    const meaning = this.#meaning;
    return (this.#dimension.members ?? []).map((member, place) => ({
      was: String(member),
      name: String(member),
      facts: Object.fromEntries(
        meaning.factsOf(this.#dimension).map(({ name, values = [] }) => [name, values[place]]),
      ),
      groups: new Set(
        meaning
          .groupsOf(this.#dimension)
          .filter(({ members }) => members.includes(member))
          .map(({ name }) => name),
      ),
    }));
  }

  /**
   * Adds what the user has changed to a request of `carry`.
   * @param {Record<string, Record<string, unknown>>} request
   */
  addChanges(request) {
    const of = this.#dimension.name;
    const original = new Map(this.#original().map((member) => [member.was, member]));
    const members = this.#members.filter(({ name }) => name);
    /** @type {(kind: string, key: string, change: object) => void} */
    const put = (kind, key, change) =>
      void (Object.keys(change).length > 0 && ((request[kind] ??= {})[key] = change));
    put(
      "rename",
      of,
      Object.fromEntries(
        members.filter(({ was, name }) => was && was !== name).map(({ was, name }) => [was, name]),
      ),
    );
    put(
      "remove",
      of,
      [...original.keys()].filter((was) => !members.some((member) => member.was === was)),
    );
    put(
      "add",
      of,
      members.filter(({ was }) => !was).map(({ name }) => name),
    );
    for (const { name: fact } of this.#facts) {
      const changed = members.filter(
        ({ was, facts }) => facts[fact] !== original.get(was)?.facts[fact],
      );
      if (changed.length > 0)
        put("facts", fact, {
          of,
          values: Object.fromEntries(changed.map(({ name, facts }) => [name, facts[fact]])),
        });
    }
    for (const group of this.#groups)
      if (
        members.some(
          ({ was, groups }) => groups.has(group) !== Boolean(original.get(was)?.groups.has(group)),
        )
      )
        put("groups", group, {
          of,
          members: members.filter(({ groups }) => groups.has(group)).map(({ name }) => name),
        });
  }

  /**
   * @param {Member} member
   * @param {Dimension} fact
   */
  #factInput(member, fact) {
    const value = member.facts[fact.name];
    const label = `${fact.noun} of ${member.name || "the new one"}`;
    if (typeof fact.members?.[0] === "number") {
      const input = el("input", { type: "number", value: Number(value), "aria-label": label });
      input.addEventListener("input", () => (member.facts[fact.name] = input.valueAsNumber || 0));
      return input;
    }
    const members = fact.members ?? [];
    const list = el(
      "select",
      { "aria-label": label },
      ...members.map((one) => el("option", { selected: one === value }, memberText(fact, one))),
    );
    list.addEventListener("input", () => (member.facts[fact.name] = members[list.selectedIndex]));
    return list;
  }

  /** @param {Member} member */
  #row(member) {
    const name = el("input", {
      type: "text",
      value: member.name,
      "aria-label": `Name of ${member.name || "the new one"}`,
      autocomplete: "off",
    });
    name.addEventListener("input", () => (member.name = name.value.trim()));
    const ticks = this.#groups.map((group) => {
      const tick = el("input", {
        type: "checkbox",
        checked: member.groups.has(group),
        "aria-label": `${member.name} is in ${group}`,
      });
      tick.addEventListener("input", () => member.groups.delete(group) || member.groups.add(group));
      return tick;
    });
    const remove = button(
      "Remove",
      () => this.#change(() => (this.#members = this.#members.filter((other) => other !== member))),
      { class: "button quiet", "aria-label": `Remove ${member.name}` },
    );
    return el(
      "tr",
      {},
      ...[name, ...this.#facts.map((fact) => this.#factInput(member, fact)), ...ticks, remove].map(
        (control) => el("td", {}, control),
      ),
    );
  }

  /** @param {() => unknown} change */
  #change(change) {
    change();
    this.#draw();
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
    /** @type {HTMLElement | null} */ (
      this.element.querySelector("tbody tr:last-child input")
    )?.focus();
  }

  #draw() {
    const { noun, plural } = this.#dimension;
    const addMember = () =>
      this.#members.push({
        name: "",
        facts: { ...this.#members.at(-1)?.facts },
        groups: new Set(),
      });
    /** @param {string} name */
    const addFact = (name) => {
      this.#facts.push({ name, noun: name, plural: name, role: "plain", members: [0] });
      for (const { facts } of this.#members) facts[name] = 0;
    };
    const headings = [
      "Name",
      ...this.#facts.map((fact) => capitalised(fact.noun)),
      ...this.#groups,
    ];
    fill(
      this.element,
      el("h2", {}, capitalised(plural)),
      el(
        "div",
        { class: "scrolls" },
        el(
          "table",
          { class: "members" },
          el(
            "thead",
            {},
            el(
              "tr",
              {},
              ...headings.map((heading) => el("th", { scope: "col" }, heading)),
              el("td"),
            ),
          ),
          el("tbody", {}, ...this.#members.map((member) => this.#row(member))),
        ),
      ),
      el(
        "div",
        { class: "row" },
        button(`Add a ${noun}`, () => this.#change(addMember)),
        button(
          "Add a group",
          () =>
            askText("A new group", "Its name, such as Senior", "", (name) =>
              this.#change(() => this.#groups.push(name)),
            ),
          { class: "button quiet" },
        ),
        button(
          "Add a number for each",
          () =>
            askText("A new number", "Its name, such as hours or grade", "", (name) =>
              this.#change(() => addFact(name)),
            ),
          { class: "button quiet" },
        ),
      ),
    );
  }
}
