// Menus for what a rule counts, and for the groups that it counts in.

import { menu } from "../dom.js";
import {
  addMenu,
  memberOptions,
  numberBox,
  partMenu,
  removeButton,
  selectionMenu,
} from "./pick-menu.js";
import { ruleMenu } from "./rule-menu.js";

/** @import { Child } from "../dom.js" */
/** @import { Meaning } from "../meaning.js" */
/** @import { Menus } from "./pick-menu.js" */

const MAX_KINDS = 60;
/** @type {Record<string, [name: string, joiner: string]>} */
const ARITHMETIC = {
  plus: ["the sum of", "and"],
  minus: ["the result of", "minus"],
  times: ["the product of", "and"],
  distance: ["the distance between", "and"],
  div: ["the whole part of", "divided by"],
  mod: ["the remainder of", "divided by"],
  least: ["the least of", "and"],
  most: ["the greatest of", "and"],
};

/**
 * @param {Meaning} meaning
 * @param {"noun" | "plural"} number
 * @returns {[string, any][]}
 */
export function unitOptions({ schema }, number) {
  const hasWeeks = schema.dimensions.some(({ weekdays }) => weekdays);
  const periods = [
    hasWeeks && "week",
    hasWeeks && "weekend",
    schema.dimensions.some(({ dated }) => dated) && "month",
  ];
  const axes = new Set(
    schema.tables.flatMap((table) => (table.axes.length > 0 ? [...table.axes, table.value] : [])),
  );
  return [
    ...schema.dimensions
      .filter(({ name, of, members }) => members && (axes.has(name) || of) && name !== schema.hours)
      .map((dimension) => /** @type {[string, any]} */ ([dimension[number], dimension.name])),
    ...periods
      .filter(Boolean)
      .map(
        (period) =>
          /** @type {[string, any]} */ ([number === "noun" ? period : `${period}s`, { period }]),
      ),
  ];
}

/**
 * @param {Meaning} meaning
 * @returns {[string, any][]}
 */
export function groupingOptions(meaning, /** @type {"noun" | "plural"} */ number = "noun") {
  const line = meaning.days?.name ?? meaning.table.axes[0];
  const s = number === "noun" ? "" : "s";
  /** @type {([string, any] | false | undefined | "")[]} */
  const further = [
    line && [`stretch${s && "es"} of…`, { window: 7, of: line }],
    line && [`block${s} of…`, { block: 3, of: line }],
    meaning.people && [`pair${s} of ${meaning.people.plural}`, { pair: meaning.people.name }],
    meaning.table.grid && ["main diagonal", { diagonal: "main" }],
    meaning.table.grid && ["other diagonal", { diagonal: "anti" }],
  ];
  return [...unitOptions(meaning, number), ...further.filter((option) => Array.isArray(option))];
}

/**
 * @param {Menus} menus
 * @param {any} owner
 * @param {string | number} key
 * @param {"noun" | "plural"} number
 * @returns {Child[]}
 */
export function groupingMenu(menus, owner, key, number = "noun") {
  const grouping = owner[key];
  const size = ["window", "block"].find((kind) => grouping[kind]);
  /** @type {[string, any][]} */
  const options = groupingOptions(menus.meaning, number).map(([text, value]) => [
    text,
    size && value[size] ? grouping : value,
  ]);
  return [
    partMenu(menus, "Which groups", options, owner, key),
    size && numberBox(menus, "How many in a row", grouping, size),
    size && partMenu(menus, "Of what", unitOptions(menus.meaning, "plural"), grouping, "of"),
  ];
}

/**
 * @param {Menus} menus
 * @param {any} owner
 */
export function alongMenu(menus, owner, /** @type {"noun" | "plural"} */ number = "plural") {
  const { days } = menus.meaning;
  /** @type {[string, any][]} */
  const options = unitOptions(menus.meaning, number).map(([text, unit]) => [
    text,
    unit === days?.name && owner.along === undefined ? undefined : unit,
  ]);
  return partMenu(menus, "Along what", options, owner, "along");
}

/** @param {any} measure */
function kindOf(measure) {
  if (typeof measure !== "object") return typeof measure === "number" ? "number" : "label";
  if (measure.count) return measure.of ? "groups" : "count";
  if (measure.gap) return measure.in ? "rest" : "gap";
  if (measure.sum || measure.value)
    return measure.sum ? `sum ${measure.sum}` : `value ${measure.value}`;
  return (
    Object.keys(measure).find(
      (key) => key in ARITHMETIC || ["run", "first", "last", "holds"].includes(key),
    ) ?? ""
  );
}

/**
 * @param {Meaning} meaning
 * @param {any} old What the measure selects is kept when its kind changes.
 * @param {boolean} isSubject Only what a rule is about may be a run or a gap.
 * @returns {[string, any][]}
 */
function measureKinds(meaning, old, isSubject) {
  const kept = old.count ?? old.run ?? old.gap ?? (old.sum && old.select) ?? {};
  const line = meaning.days?.name ?? meaning.table.axes[0];
  const numeric = meaning.facts.filter(({ members }) => typeof members?.[0] === "number");
  /** @param {string} name */
  const said = (name) => (name === meaning.schema.hours ? "hours" : name);
  const labels = memberOptions(meaning.value).filter(([, member]) => typeof member === "string");
  /** @type {any[]} */
  const kinds = [
    !isSubject && ["the number", 1],
    line && [`the number of ${meaning.isRoster ? "shifts" : "entries"}`, { count: kept }],
    line && ["the number of different…", { count: kept, of: line }],
    ...numeric.map(({ name }) => [`the total ${said(name)}`, { sum: said(name), select: kept }]),
    isSubject && line && ["each run of…", { run: kept }],
    isSubject && line && ["each gap between…", { gap: kept }],
    isSubject &&
      meaning.schema.dimensions.some(({ clock }) => clock) && [
        "the hours of rest after a shift",
        { gap: kept, to: {}, in: "hours" },
      ],
    ...meaning.facts.map(({ name, noun }) => [`the ${noun}`, { value: name }]),
    ...meaning.schema.tables
      .slice(0, MAX_KINDS)
      .map(({ name, axes, value }) => [
        axes.length > 0 ? `the ${meaning.dimension(value)?.noun} in ${name}` : name,
        { value: name },
      ]),
    line && ["the place of the first…", { first: kept }],
    line && ["the place of the last…", { last: kept }],
    ...Object.entries(ARITHMETIC).map(([key, [name]]) => [
      `${name}…`,
      { [key]: [typeof old === "object" && !old.run && !old.gap ? old : 1, 1] },
    ]),
    !isSubject && labels.length > 0 && [`the ${meaning.value.noun} called…`, labels[0][1]],
    ["1 if…", { holds: { some: kept } }],
  ];
  return kinds.filter(Boolean);
}

/**
 * A list of measures, or one measure in each of some groups.
 * @param {Menus} menus
 * @param {any} owner
 * @param {string} key
 * @param {string} joiner
 * @returns {Child[]}
 */
export function listMenu(menus, owner, key, joiner = "and") {
  const list = owner[key];
  if (Array.isArray(list)) {
    const isOpen = !["minus", "div", "mod", "distance"].includes(key);
    return [
      ...list.flatMap((_, index) => [
        index > 0 && joiner,
        ...measureMenu(menus, list, index),
        isOpen && list.length > 2 && removeButton(menus, "this item", () => list.splice(index, 1)),
      ]),
      isOpen && addMenu(menus, "and", [["another", list.at(-1)]], (item) => list.push(item)),
    ];
  }
  /** @type {any[]} */
  const across = owner.across ?? [];
  return [
    ...measureMenu({ ...menus, reached: [...menus.reached, ...across] }, owner, key),
    ...across.flatMap((_, index) => [
      index > 0 ? "and" : "across all",
      ...groupingMenu(menus, across, index, "plural"),
      removeButton(menus, "these groups", () =>
        across.length > 1 ? across.splice(index, 1) : delete owner.across,
      ),
    ]),
    addMenu(
      menus,
      "across",
      groupingOptions(menus.meaning, "plural"),
      (grouping) => (owner.across = [...across, grouping]),
    ),
  ];
}

/**
 * "with a shift where …", or "in which" a rule holds.
 * @param {Menus} menus
 * @param {any} measure
 * @param {string} key
 * @returns {Child[]}
 */
function presenceMenu(menus, measure, key) {
  const what = menus.meaning.isRoster ? "a shift" : "an entry";
  /** @type {[string, any][]} */
  const ways = [
    [`with ${what}`, undefined],
    ["in which…", measure.where ?? { none: {} }],
  ];
  return [
    key === "gap" ? `with ${what}` : partMenu(menus, "Which of them count", ways, measure, "where"),
    ...(measure.where ? [ruleMenu(menus, measure.where, false)] : []),
    ...(measure.where && Object.keys(measure[key]).length === 0
      ? []
      : selectionMenu(menus, measure[key])),
  ];
}

/**
 * @param {Menus} menus
 * @param {any} measure
 * @returns {Child[]}
 */
function measureParts(menus, measure) {
  const kind = kindOf(measure);
  const toMenu = () =>
    measure.to
      ? ["and the next", ...selectionMenu(menus, measure.to)]
      : [addMenu(menus, "and the next", [["of another kind", {}]], (to) => (measure.to = to))];
  if (kind in ARITHMETIC) return listMenu(menus, measure, kind, ARITHMETIC[kind][1]);
  if (kind === "count") return selectionMenu(menus, measure.count);
  if (kind === "groups")
    return [
      ...groupingMenu(menus, measure, "of", "plural"),
      ...presenceMenu(menus, measure, "count"),
    ];
  if (kind === "rest") return [...selectionMenu(menus, measure.gap), ...toMenu()];
  if (kind === "gap")
    return [alongMenu(menus, measure), ...presenceMenu(menus, measure, kind), ...toMenu()];
  if (kind === "holds") return [ruleMenu(menus, measure.holds, false)];
  if (measure[kind])
    return [
      alongMenu(menus, measure, kind === "run" ? "plural" : "noun"),
      ...presenceMenu(menus, measure, kind),
    ];
  const { meaning, reached } = menus;
  const keys =
    meaning.schema.tables.find(({ name }) => name === measure.value)?.axes ??
    meaning.dimension(measure.value)?.of;
  const isSettled =
    keys &&
    (keys.length === 0 ||
      (meaning.dimension(measure.value)?.of && keys.every((key) => reached.includes(key))));
  return isSettled && !measure.select ? [] : selectionMenu(menus, (measure.select ??= {}));
}

/**
 * @param {Menus} menus
 * @param {any} owner
 * @param {string | number} key
 * @returns {Child[]}
 */
export function measureMenu(menus, owner, key) {
  const measure = owner[key];
  const kinds = measureKinds(menus.meaning, measure, key === "measure");
  if (!kinds.some(([, value]) => kindOf(value) === kindOf(measure)))
    kinds.unshift([kindOf(measure).replace(/^(sum|value) /, "the "), measure]);
  /** @type {[string, string][]} */
  const names = kinds.map(([text, value]) => [text, kindOf(value)]);
  const own = menu("What is measured", names, kindOf(measure), (kind) => {
    owner[key] = structuredClone(kinds.find(([, value]) => kindOf(value) === kind)?.[1]);
    menus.changed();
  });
  if (typeof measure === "number") return [own, numberBox(menus, "The number", owner, key)];
  if (typeof measure !== "object")
    return [own, partMenu(menus, "Which one", memberOptions(menus.meaning.value), owner, key)];
  return [own, ...measureParts(menus, measure)];
}
