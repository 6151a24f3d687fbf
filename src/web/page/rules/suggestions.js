// From cells that the user marks as wrong to the general rules that they may break. These are only
// candidates: the server says which of them the example really breaks there.

/** @import { Cell } from "../board/cells.js" */
/** @import { Conversation } from "../conversation.js" */
/** @import { Meaning } from "../meaning.js" */
/** @import { Dimension, Form, Rule, Values } from "../types.js" */

const MAX_CANDIDATES = 60;
const MAX_SUGGESTIONS = 6;

/**
 * The ways to speak of a member: itself, its weekday, its groups and its facts.
 * @param {Meaning} meaning
 * @param {string} name
 * @param {any} member
 * @returns {Form[]}
 */
function kindsOf(meaning, name, member) {
  const dimension = /** @type {Dimension} */ (meaning.dimension(name));
  const place = dimension.members?.map(String).indexOf(String(member)) ?? -1;
  const weekday = (dimension.weeks?.length ?? 0) > 1 && dimension.weekdays?.[place];
  return [
    ...(weekday ? [{ [name]: { weekday } }] : []),
    { [name]: member },
    ...meaning
      .groupsOf(dimension)
      .filter(({ members }) => members.map(String).includes(String(member)))
      .map((group) => ({ [name]: { group: group.name } })),
    ...(dimension.role === "people" ? meaning.factsOf(dimension) : []).map((fact) => ({
      [fact.name]: fact.values?.[place],
    })),
  ];
}

/**
 * Bans on what the marks have in common.
 * @param {Meaning} meaning
 * @param {Form} shared
 * @returns {Form[]}
 */
function bans(meaning, shared) {
  const kinds = Object.entries(shared).map(([name, member]) => kindsOf(meaning, name, member));
  const pairs = kinds.flatMap((own, index) =>
    kinds
      .slice(index + 1)
      .flatMap((other) => own.flatMap((a) => other.map((b) => ({ none: { ...a, ...b } })))),
  );
  return [...pairs, { none: shared }];
}

/**
 * Limits on how many there are like the marks, within each line that holds them all.
 * @param {Meaning} meaning
 * @param {Form} shared
 * @param {number} count
 * @param {(selection: Form) => number} present How many such assignments the example has.
 * @returns {Form[]}
 */
function limits(meaning, shared, count, present) {
  const names = Object.keys(shared);
  const duty = meaning.duty?.name ?? meaning.table.value;
  const what = duty in shared ? { [duty]: shared[duty] } : {};
  const lines = names.filter((name) => name !== duty);
  const weekly =
    (meaning.days?.weeks?.length ?? 0) > 1 && !lines.includes(meaning.days?.name ?? "");
  const scarce = lines.length === 1 && !(duty in shared) ? (meaning.duty?.members ?? []) : [];
  return [
    ...(count > 1 && weekly
      ? [{ each: [...lines, { period: "week" }], measure: { count: what }, at_most: count - 1 }]
      : []),
    ...(count > 1 ? [{ each: lines, measure: { count: what }, at_most: count - 1 }] : []),
    ...(count > 1 && duty in shared
      ? [{ each: names, measure: { count: {} }, at_most: count - 1 }]
      : []),
    ...(lines.length > 0 && duty in shared
      ? [{ each: lines, measure: { count: what }, at_least: present(shared) + 1 }]
      : []),
    ...scarce.slice(0, 6).map((member) => ({
      each: lines,
      measure: { count: { [duty]: member } },
      at_least: present({ ...shared, [duty]: member }) + 1,
    })),
  ];
}

/**
 * Rules about what follows what, for marks on neighbouring days.
 * @param {Meaning} meaning
 * @param {Form[]} marks
 * @param {Form} shared
 * @returns {Form[]}
 */
function successions({ people, days, slots, duty }, marks, shared) {
  const line = [days, slots].find((one) => one && !(one.name in shared) && one !== duty);
  if (!line || !duty || marks.length < 2) return [];
  /** @param {Form} mark */
  const place = (mark) => line.members?.map(String).indexOf(String(mark[line.name])) ?? 0;
  const ordered = [...marks].sort((a, b) => place(a) - place(b));
  const each = [people, line === slots && days].flatMap((one) =>
    one && one.name in shared ? [one.name] : [],
  );
  const along = line === days ? {} : { along: line.name };
  const steps = ordered.map((mark) => ({ some: { [duty.name]: mark[duty.name] } }));
  const span = place(ordered[ordered.length - 1]) - place(ordered[0]) + 1;
  if (span > marks.length)
    return [
      { each, measure: { gap: steps[0].some, to: steps[1].some, ...along }, at_least: span - 1 },
    ];
  const runs = [...(duty.name in shared ? [steps[0].some] : []), {}];
  return [
    ...(marks.length <= 3 && !(duty.name in shared) ? [{ each, never: steps, ...along }] : []),
    ...runs.map((run) => ({ each, measure: { run, ...along }, at_most: marks.length - 1 })),
    ...(marks.length === 2 ? [{ each, after: [steps[0]], then: [{ none: {} }], ...along }] : []),
  ];
}

/**
 * Rules between the marked cells themselves.
 * @param {Meaning} meaning
 * @param {Cell[]} cells
 * @param {Form} shared
 * @returns {Form[]}
 */
function comparisons(meaning, cells, shared) {
  if (cells.length < 2) return [];
  const table = meaning.schema.tables[cells[0].table];
  const all = { value: table.name };
  const lines = table.axes.filter((axis) => axis in shared);
  const boxes = table.axes.map((axis) => ({ block: meaning.dimension(axis)?.block, of: axis }));
  const [a, b] = cells.map(({ table: index, labels }) => {
    const { name, axes } = meaning.schema.tables[index];
    return {
      value: name,
      ...(axes.length > 0 && {
        select: Object.fromEntries(axes.map((axis, at) => [axis, labels[at]])),
      }),
    };
  });
  return [
    ...(table.axes.length > 0 ? [{ each: lines, different: all }] : []),
    ...(boxes.length > 0 && boxes.every(({ block }) => block)
      ? [{ each: boxes, different: all }]
      : []),
    ...(cells.length === 2 ? [{ different: [a, b] }, { same: [a, b] }] : []),
    ...(cells.length === 2 && cells[0].domain.meaning?.ordered
      ? [
          { measure: a, less_than: b },
          { measure: b, less_than: a },
        ]
      : []),
  ];
}

/**
 * @param {{meaning: Meaning, conversation: Conversation}} context
 * @param {Map<string, Cell>} cells
 * @param {Values} values
 * @param {Set<string>} marked
 * @returns {Promise<Rule[]>} Those that the marks break, the closest fit first.
 */
export async function suggestRules({ meaning, conversation }, cells, values, marked) {
  /** @param {string} name */
  const cellOf = (name) => /** @type {Cell} */ (cells.get(name));
  const marks = [...marked].map((name) => meaning.assignment(cellOf(name), values[name]));
  const shared = Object.fromEntries(
    Object.entries(marks[0]).filter(([name, member]) =>
      marks.every((mark) => mark[name] === member),
    ),
  );
  const all = Object.keys(values).map((name) => meaning.assignment(cellOf(name), values[name]));
  /** @param {Form} selection */
  const present = (selection) =>
    all.filter((one) =>
      Object.keys(selection).every((name) => String(one[name]) === String(selection[name])),
    ).length;
  const general = [
    ...successions(meaning, marks, shared),
    ...comparisons(meaning, [...marked].map(cellOf), shared),
    ...limits(meaning, shared, marks.length, present),
  ];
  const forms = (
    marks.length === 1
      ? [...bans(meaning, shared), ...general]
      : [...general, ...bans(meaning, shared)]
  ).slice(0, MAX_CANDIDATES);
  const rules = (await conversation.describe(forms, true)).filter((rule) => "text" in rule);
  const fitting = rules.filter(({ broken = [] }) => {
    const there = new Set(broken);
    return [...marked].every((name) => there.has(name));
  });
  return [...new Map(fitting.map((rule) => [rule.text, rule])).values()].slice(0, MAX_SUGGESTIONS);
}
