// A rule form as a sentence whose parts are menus. The menus change the form in place.

import { el, menu } from "../dom.js";
import { alongMenu, groupingMenu, groupingOptions, listMenu, measureMenu } from "./measure-menu.js";
import { addMenu, partMenu, removeButton, selectionMenu } from "./pick-menu.js";

/** @import { Child } from "../dom.js" */
/** @import { Form } from "../types.js" */
/** @import { Menus } from "./pick-menu.js" */

const LIMITS = {
  at_most: "at most",
  at_least: "at least",
  exactly: "exactly",
  more_than: "more than",
  less_than: "less than",
  other_than: "anything but",
};
const KEPT = ["each", "select", "table", "wish"];

/** @param {Form} rule */
function verbOf(rule) {
  return (
    [
      "even",
      "after",
      "none",
      "some",
      "measure",
      "never",
      "different",
      "same",
      "rising",
      "if",
      "iff",
      "and",
      "or",
      "not",
      "minizinc",
    ].find((key) => key in rule) ?? ""
  );
}

/**
 * Each verb with its words, and a rule to start from that keeps what this one selects.
 * @param {Menus} menus
 * @param {Form} rule
 * @returns {Record<string, [string, Form]>}
 */
function verbs({ meaning }, rule) {
  const kept = rule.none ?? rule.some ?? rule.measure?.count ?? {};
  const what = meaning.isRoster ? "shift" : "entry";
  const cells = { value: meaning.table.name };
  const list = meaning.table.axes.length > 0 ? cells : [cells, cells];
  const [some, none] = [{ some: kept }, { none: {} }];
  return {
    none: [`there is no ${what}`, { none: kept }],
    some: [`there is at least one ${what}`, some],
    measure: ["there is a limit on", { measure: rule.measure ?? { count: kept }, at_most: 1 }],
    even: [
      "there are fair shares of",
      { measure: { count: kept }, even: meaning.people?.name ?? meaning.table.axes[0] },
    ],
    after: ["one thing follows another", { after: [some], then: [none] }],
    never: ["these never come in a row", { never: [some, { some: {} }] }],
    different: ["these are all different:", { different: rule.same ?? list }],
    same: ["these are all the same:", { same: rule.different ?? list }],
    rising: ["these never fall:", { rising: list }],
    if: ["if", { if: some, then: none }],
    and: ["all of these hold", { and: [some, none] }],
    or: ["at least one of these holds", { or: [some, none] }],
    iff: ["both or neither of these hold", { iff: [some, { some: {} }] }],
    not: ["it is not so that", { not: some }],
  };
}

/**
 * @param {Menus} menus
 * @param {Form} rule
 * @returns {Child[]}
 */
function limitsMenu(menus, rule) {
  const isLength = Boolean(rule.measure.run ?? rule.measure.gap);
  const all = Object.entries(LIMITS).slice(0, isLength ? 3 : undefined);
  const given = Object.keys(LIMITS).filter((key) => key in rule);
  /** @type {(keep?: string) => [string, string][]} */
  const free = (keep) =>
    all.filter(([key]) => key === keep || !(key in rule)).map(([key, text]) => [text, key]);
  const parts = given.map((key, index) =>
    el(
      "span",
      { class: "clause" },
      index > 0 ? "and" : "which is",
      menu("How it compares", free(key), key, (other) => {
        rule[other] = rule[key];
        delete rule[key];
        menus.changed();
      }),
      ...measureMenu(menus, rule, key),
      given.length > 1 && removeButton(menus, "this limit", () => delete rule[key]),
    ),
  );
  return [...parts, given.length === 1 && addMenu(menus, "and", free(), (key) => (rule[key] = 1))];
}

/**
 * @param {Menus} menus
 * @param {Form[]} rules
 * @param {(index: number) => string} lead The words before each.
 * @param {number} fewest 0 if the list cannot change.
 * @returns {Child[]}
 */
function rulesMenu(menus, rules, lead, fewest) {
  return [
    ...rules.map((rule, index) =>
      el(
        "div",
        { class: "step" },
        lead(index),
        ruleMenu(menus, rule, false),
        fewest > 0 &&
          rules.length > fewest &&
          removeButton(menus, "this part", () => rules.splice(index, 1)),
      ),
    ),
    fewest > 0 && addMenu(menus, "then", [["one more", { some: {} }]], (rule) => rules.push(rule)),
  ];
}

/**
 * @param {Menus} menus
 * @param {Form} rule
 * @returns {Child[]}
 */
function verbParts(menus, rule) {
  const verb = verbOf(rule);
  const { meaning } = menus;
  /** @type {[string, any][]} */
  const shares = meaning.facts
    .filter(({ members }) => typeof members?.[0] === "number")
    .map(({ noun, name }) => [`in proportion to ${noun}`, name]);
  switch (verb) {
    case "none":
    case "some":
      return selectionMenu(menus, rule[verb]);
    case "measure":
      return [...measureMenu(menus, rule, "measure"), ...limitsMenu(menus, rule)];
    case "even":
      return [
        ...measureMenu(menus, rule, "measure"),
        "among all",
        ...groupingMenu(menus, rule, "even", "plural"),
        partMenu(menus, "How it is shared", [["equally", undefined], ...shares], rule, "by"),
      ];
    case "after":
      return [
        "from one",
        alongMenu(menus, rule, "noun"),
        "to the next:",
        ...rulesMenu(menus, rule.after, (index) => (index > 0 ? "and next" : "if"), 1),
        ...rulesMenu(menus, rule.then, (index) => (index > 0 ? "and next" : "then next"), 1),
      ];
    case "never":
      return [
        "from one",
        alongMenu(menus, rule, "noun"),
        "to the next:",
        ...rulesMenu(menus, rule.never, (index) => (index > 0 ? "and next" : "first"), 1),
      ];
    case "if":
      return [
        ruleMenu(menus, rule.if, false),
        el("div", { class: "step" }, "then", ruleMenu(menus, rule.then, false)),
      ];
    case "not":
      return [ruleMenu(menus, rule.not, false)];
    case "and":
    case "or":
    case "iff":
      return rulesMenu(
        menus,
        rule[verb],
        (index) => (index === 0 ? "" : verb === "or" ? "or" : "and"),
        verb === "iff" ? 0 : 1,
      );
    case "minizinc":
      return [];
    default:
      return listMenu(menus, rule, verb);
  }
}

/**
 * @param {Menus} outer
 * @param {Form} rule
 * @param {boolean} isTop
 * @returns {HTMLElement}
 */
export function ruleMenu(outer, rule, isTop) {
  /** @type {any[]} */
  const each = rule.each ?? [];
  const menus = { ...outer, reached: [...outer.reached, ...each] };
  const known = verbs(menus, rule);
  /** @type {[string, string][]} */
  const options = Object.entries(known).map(([verb, [text]]) => [text, verb]);
  if (rule.minizinc) options.unshift(["it is as it was written", "minizinc"]);
  const verb = menu("What kind of rule", options, verbOf(rule), (chosen) => {
    const fresh = structuredClone(known[chosen][1]);
    for (const key of Object.keys(rule)) if (!KEPT.includes(key)) delete rule[key];
    Object.assign(rule, fresh);
    menus.changed();
  });
  const groups = each.map((_, index) =>
    el(
      "span",
      { class: "clause" },
      index > 0 ? "and each" : "For each",
      ...groupingMenu(outer, each, index),
      removeButton(menus, "these groups", () => each.splice(index, 1)),
    ),
  );
  const isOpen = !rule.minizinc && (isTop || each.length > 0);
  const scope =
    isOpen || rule.select
      ? el(
          "div",
          { class: "sentence" },
          ...groups,
          addMenu(
            menus,
            "for each",
            groupingOptions(menus.meaning),
            (grouping) => (rule.each = [...each, grouping]),
          ),
          ...(each.length > 0 || rule.select ? selectionMenu(outer, (rule.select ??= {})) : []),
        )
      : null;
  return el(
    "div",
    { class: isTop ? "rule-menu" : "rule-menu inner" },
    scope,
    el("div", { class: "sentence" }, verb, ...verbParts(menus, rule)),
  );
}

/**
 * A copy without the empty parts that the menus keep for themselves.
 * @param {Form} form
 * @returns {Form}
 */
export function tidied(form) {
  return JSON.parse(JSON.stringify(form), (key, value) =>
    (key === "select" || key === "each") &&
    typeof value === "object" &&
    Object.keys(value).length === 0
      ? undefined
      : value,
  );
}
