// Menus for a selection: which people, days and values a rule is about.

import { button, el, menu } from "../dom.js";
import { memberText } from "../meaning.js";
import { measureMenu } from "./measure-menu.js";

/** @import { Child } from "../dom.js" */
/** @import { Meaning } from "../meaning.js" */
/** @import { Dimension, Form } from "../types.js" */
/**
 * @typedef {object} Menus What the menus of one editor share.
 * @property {Meaning} meaning
 * @property {any[]} reached The groupings around this part.
 * @property {() => void} changed Called after a menu has changed the form in place.
 */

const DAYS = {
  Mon: "Mondays",
  Tue: "Tuesdays",
  Wed: "Wednesdays",
  Thu: "Thursdays",
  Fri: "Fridays",
  Sat: "Saturdays",
  Sun: "Sundays",
};
const MAX_LISTED = 400;

/**
 * A menu whose choice goes into `owner[key]`.
 * @param {Menus} menus
 * @param {string} label
 * @param {[string, any][]} options
 * @param {any} owner
 * @param {string | number} key
 */
export function partMenu({ changed }, label, options, owner, key) {
  const own = JSON.stringify(owner[key]);
  const isListed = own === undefined || options.some(([, value]) => JSON.stringify(value) === own);
  /** @type {[string, any][]} */
  const all = isListed
    ? options
    : [[own.replace(/["{}]/g, "").replaceAll(":", " "), owner[key]], ...options];
  return menu(label, all, owner[key], (value) => {
    if (value === undefined) delete owner[key];
    else owner[key] = structuredClone(value);
    changed();
  });
}

/**
 * @param {Menus} menus
 * @param {string} label
 * @param {any} owner
 * @param {string | number} key
 */
export function numberBox({ changed }, label, owner, key) {
  const input = el("input", {
    type: "number",
    step: "any",
    value: owner[key],
    "aria-label": label,
  });
  input.addEventListener("input", () => {
    if (Number.isNaN(input.valueAsNumber)) return;
    owner[key] = input.valueAsNumber;
    input.dispatchEvent(new Event("edited", { bubbles: true }));
  });
  input.addEventListener("change", () => Number.isNaN(input.valueAsNumber) && changed());
  return input;
}

/**
 * @param {Menus} menus
 * @param {string} what
 * @param {() => unknown} remove
 */
export function removeButton({ changed }, what, remove) {
  return button("×", () => (remove(), changed()), {
    class: "remove",
    "aria-label": `Remove ${what}`,
  });
}

/**
 * A menu that adds a part.
 * @template T
 * @param {Menus} menus
 * @param {string} label
 * @param {[string, T][]} options
 * @param {(value: T) => unknown} add
 */
export function addMenu({ changed }, label, options, add) {
  if (options.length === 0) return null;
  /** @type {[string, T | undefined][]} */
  const all = [[`+ ${label}`, undefined], ...options];
  const list = menu(label, all, undefined, (value) => {
    if (value !== undefined) add(structuredClone(value));
    changed();
  });
  list.classList.add("add");
  return list;
}

/**
 * @param {Dimension} dimension
 * @returns {[string, any][]}
 */
export function memberOptions(dimension) {
  return (dimension.members ?? [])
    .slice(0, MAX_LISTED)
    .map((member) => [memberText(dimension, member), member]);
}

/**
 * @param {Menus} menus
 * @param {Dimension} dimension
 * @returns {[string, any][]}
 */
function namedPicks({ meaning, reached }, dimension) {
  const { name, noun, weekdays, working, ordered, of } = dimension;
  /** @type {([string, any] | false | undefined)[]} */
  const picks = [
    ...meaning
      .groupsOf(dimension)
      .map((group) => /** @type {[string, any]} */ ([`in ${group.name}`, { group: group.name }])),
    working && ["any kind of work", { working: true }],
    working && ["not work", { working: false }],
    weekdays && ["at the weekend", { weekend: true }],
    weekdays && ["not at the weekend", { weekend: false }],
    ...Object.entries(DAYS).map(
      ([day, text]) =>
        weekdays?.includes(day) && /** @type {[string, any]} */ ([text, { weekday: day }]),
    ),
    ordered && !of && [`the first ${noun}`, { position: 1 }],
    ordered && !of && [`the last ${noun}`, { position: -1 }],
    ordered && reached.includes(name) && [`the next ${noun}`, { after: 1 }],
    ordered && reached.includes(name) && [`the ${noun} before`, { before: 1 }],
    reached.some((grouping) => grouping.pair === name) && [`the other ${noun}`, { other: true }],
  ];
  return picks.filter((pick) => Array.isArray(pick));
}

/** @param {any} pick */
function shapeOf(pick) {
  if (Array.isArray(pick)) return "several";
  const keys = typeof pick === "object" ? Object.keys(pick).sort().join() : "";
  return ["not", "from", "to", "from,to", "is", "not,working"].includes(keys) ? keys : "";
}

/**
 * @param {Menus} menus
 * @param {Dimension} dimension
 * @param {any} owner
 * @param {string | number} key
 * @returns {Child[]}
 */
function pickMenu(menus, dimension, owner, key) {
  const pick = owner[key];
  const members = memberOptions(dimension);
  const [first, last] = [members[0]?.[1] ?? 0, members.at(-1)?.[1] ?? 0];
  const plain = shapeOf(pick) ? first : pick;
  /** @type {[string, any][]} */
  const shapes = [
    ["one of…", [plain, last]],
    ["anything but…", { not: plain }],
  ];
  if (dimension.working) shapes.push(["any work but…", { working: true, not: first }]);
  if (dimension.ordered)
    shapes.push(
      ["from…", { from: first, to: last }],
      ["at least…", { from: first }],
      ["at most…", { to: last }],
    );
  if (shapeOf(pick) === "is") shapes.push(["the same as…", pick]);
  /** @type {[string, any][]} */
  const options = [...namedPicks(menus, dimension), ...members, ...shapes].map(([text, value]) => [
    text,
    shapeOf(value) && shapeOf(value) === shapeOf(pick) ? pick : value,
  ]);
  const label = `Which ${dimension.noun}`;
  const own = partMenu(menus, label, options, owner, key);
  /** @param {string} end */
  const bound = (end) =>
    dimension.of && typeof first === "number"
      ? numberBox(menus, `${label}: ${end}`, pick, end)
      : partMenu(menus, `${label}: ${end}`, members, pick, end);
  switch (shapeOf(pick)) {
    case "several":
      return [
        own,
        ...pick.flatMap((/** @type {any} */ _, /** @type {number} */ index) => [
          index > 0 && "or",
          ...pickMenu(menus, dimension, pick, index),
          pick.length > 1 &&
            removeButton(menus, `this ${dimension.noun}`, () => pick.splice(index, 1)),
        ]),
        addMenu(menus, "or", members, (member) => pick.push(member)),
      ];
    case "not":
    case "not,working":
      return [own, ...pickMenu(menus, dimension, pick, "not")];
    case "is":
      return [own, ...measureMenu(menus, pick, "is")];
    default:
      return [
        own,
        pick.from !== undefined && bound("from"),
        shapeOf(pick) === "from,to" && "to",
        pick.to !== undefined && bound("to"),
      ];
  }
}

/**
 * "where the nurse is Kim and the day is Wednesdays", with a menu to narrow it further.
 * @param {Menus} menus
 * @param {Form} selection
 * @returns {Child[]}
 */
export function selectionMenu(menus, selection) {
  const { meaning } = menus;
  const parts = Object.keys(selection).flatMap((name, index) => {
    const dimension = meaning.dimension(name);
    return el(
      "span",
      { class: "clause" },
      `${index > 0 ? "and" : "where"} the ${dimension?.noun ?? name} is`,
      ...(dimension ? pickMenu(menus, dimension, selection, name) : []),
      removeButton(menus, `the choice of ${dimension?.noun ?? name}`, () => delete selection[name]),
    );
  });
  /** @type {[string, string][]} */
  const others = meaning.schema.dimensions
    .filter(({ name, members }) => !(name in selection) && members?.length)
    .slice(0, MAX_LISTED)
    .map(({ noun, name }) => [noun, name]);
  const narrow = addMenu(
    menus,
    "only some",
    others,
    (name) => (selection[name] = meaning.dimension(name)?.members?.[0]),
  );
  return [...parts, narrow];
}
