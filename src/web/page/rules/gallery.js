// The usual rules of rosters, timetables and seating plans, filled in with this table's names.

/** @import { Meaning } from "../meaning.js" */
/** @import { Dimension, Form } from "../types.js" */
/** @typedef {[title: string, form: Form]} Usual */

const WEEK = { period: "week" };
const WEEKEND = { period: "weekend" };

/** @param {Dimension | undefined} dimension */
function ends(dimension) {
  const members = dimension?.working ?? dimension?.members ?? [];
  return [members[0], members.at(-1)];
}

/**
 * @param {Meaning} meaning
 * @param {Dimension} people
 * @param {Dimension} days
 * @param {Dimension} duty
 * @returns {(Usual | false | undefined | "")[]}
 */
function rosterRules(meaning, people, days, duty) {
  const [P, D, S] = [people.name, days.name, duty.name];
  const [someone, another] = ends(people);
  const [first, last] = ends(duty);
  const [group] = meaning.groupsOf(people);
  const [grade] = meaning.factsOf(people);
  const hasWeeks = Boolean(days.weekdays);
  const senior = group
    ? { [P]: { group: group.name } }
    : grade && { [grade.name]: grade.members?.at(-1) };
  return [
    ["Enough people on a shift", { each: [D], measure: { count: { [S]: first } }, at_least: 2 }],
    senior && ["Someone senior on each shift", { each: [D, S], some: senior }],
    duty !== meaning.value && [
      "One shift a day",
      { each: [P, D], measure: { count: {} }, at_most: 1 },
    ],
    hasWeeks && ["Shifts in a week", { each: [P, WEEK], measure: { count: {} }, at_most: 5 }],
    hasWeeks &&
      meaning.schema.hours && [
        "Hours in a week",
        { each: [P, WEEK], measure: { sum: "hours" }, at_most: 40 },
      ],
    ["Days in a row", { each: [P], measure: { run: {} }, at_most: 5 }],
    ["No single shifts", { each: [P], measure: { run: { [S]: last } }, at_least: 2 }],
    [
      "What cannot follow a shift",
      { each: [P], after: [{ some: { [S]: last } }], then: [{ none: { [S]: first } }] },
    ],
    duty.clock && [
      "Rest between shifts",
      { each: [P], measure: { gap: {}, in: "hours" }, at_least: 11 },
    ],
    hasWeeks && ["Weekends worked", { each: [P], measure: { count: {}, of: WEEKEND }, at_most: 2 }],
    hasWeeks && [
      "Whole weekends",
      { each: [P, WEEKEND], same: { holds: { some: {} } }, across: [D] },
    ],
    hasWeeks && [
      "A day that someone cannot do",
      { none: { [P]: someone, [D]: { weekday: days.weekdays?.[0] } } },
    ],
    ["Leave", { none: { [P]: someone, [D]: { from: days.members?.[0], to: days.members?.[1] } } }],
    ["A shift that someone does not do", { none: { [P]: someone, [S]: last } }],
    [
      "Keep two people apart",
      { each: [D, S], measure: { count: { [P]: [someone, another] } }, at_most: 1 },
    ],
    ["Fair shares of a shift", { measure: { count: { [S]: last } }, even: P, wish: "middle" }],
    hasWeeks && [
      "Fair shares of weekends",
      { measure: { count: {}, of: WEEKEND }, even: P, wish: "middle" },
    ],
  ];
}

/**
 * @param {Meaning} meaning
 * @param {Dimension} days
 * @param {Dimension} slots
 * @returns {(Usual | false | undefined)[]}
 */
function timetableRules(meaning, days, slots) {
  const [D, T, S] = [days.name, slots.name, meaning.value.name];
  const classes = meaning.table.axes.filter((axis) => axis !== D && axis !== T);
  const [subject] = ends(meaning.value);
  const teacher = meaning.facts.find(({ role }) => role === "people")?.name;
  return [
    ["Lessons in a week", { each: classes, measure: { count: { [S]: subject } }, exactly: 3 }],
    ["At most once a day", { each: [...classes, D, S], measure: { count: {} }, at_most: 1 }],
    [
      "A double lesson",
      { each: [...classes, D], measure: { run: { [S]: subject }, along: T }, exactly: 2 },
    ],
    [
      "Days between lessons",
      { each: classes, measure: { gap: { [S]: subject }, along: D }, at_least: 1 },
    ],
    ["Not first thing", { none: { [S]: subject, [T]: { position: 1 } } }],
    ["No gaps in a day", { each: [...classes, D], measure: { gap: {}, along: T }, at_most: 0 }],
    teacher !== undefined && [
      "One class at a time",
      { each: [teacher, D, T], measure: { count: {} }, at_most: 1 },
    ],
  ];
}

/**
 * For a list of things that each get one value: guests and tables, or jobs and times.
 * @param {Meaning} meaning
 * @param {Dimension} things
 * @returns {(Usual | false | undefined)[]}
 */
function seatingRules({ table, value }, things) {
  const [a, b] = ends(things).map((member) => ({
    value: table.name,
    select: { [things.name]: member },
  }));
  return [
    ["Together", { same: [a, b] }],
    ["Apart", { different: [a, b] }],
    value.ordered && ["Next to each other", { measure: { distance: [a, b] }, exactly: 1 }],
    value.ordered && ["One before another", { measure: a, less_than: b }],
    value.members && [
      `How many to a ${value.noun}`,
      { each: [value.name], measure: { count: {} }, at_most: 4 },
    ],
    value.members && [
      `A fixed ${value.noun}`,
      { some: { ...a.select, [value.name]: value.members[0] } },
    ],
    ["All different", { different: { value: table.name } }],
  ];
}

/**
 * @param {Meaning} meaning
 * @returns {(Usual | false | undefined)[]}
 */
function gridRules(meaning) {
  const { table, schema } = meaning;
  const cells = { value: table.name };
  const axes = table.axes.map((name) => /** @type {Dimension} */ (meaning.dimension(name)));
  const [a, b = a] = schema.tables.map(({ name }) => ({ value: name }));
  if (axes.length === 0)
    return [
      ["The same", { same: [a, b] }],
      ["Different", { different: [a, b] }],
      ["One less than another", { measure: a, less_than: b }],
      ["Next to each other", { measure: { distance: [a, b] }, exactly: 1 }],
    ];
  return [
    ...axes.map(
      ({ name, noun }) =>
        /** @type {Usual} */ ([`No repeats in a ${noun}`, { each: [name], different: cells }]),
    ),
    axes.every(({ block }) => block) && [
      "No repeats in a box",
      { each: axes.map(({ name, block }) => ({ block, of: name })), different: cells },
    ],
    meaning.value.members && [
      "How often a value appears",
      {
        each: [axes[0].name],
        measure: { count: { [table.value]: meaning.value.members[0] } },
        at_most: 2,
      },
    ],
  ];
}

/**
 * @param {Meaning} meaning
 * @returns {Usual[]}
 */
export function usualRules(meaning) {
  const { people, days, slots, duty, table } = meaning;
  const only = table.axes.length === 1 && !days && meaning.dimension(table.axes[0]);
  let rules;
  if (people && days && duty && meaning.isRoster) rules = rosterRules(meaning, people, days, duty);
  else if (days && slots) rules = timetableRules(meaning, days, slots);
  else rules = only ? seatingRules(meaning, only) : gridRules(meaning);
  return rules.filter((rule) => Array.isArray(rule));
}
