// What the tables mean, as the server's schema says it. Nothing on the page guesses this again.

/** @import { Cell } from "./board/cells.js" */
/** @import { Dimension, Form, Layout, Value } from "./types.js" */

const DATE = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  timeZone: "UTC",
});
const MONTH = new Intl.DateTimeFormat("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });

/** @param {string} date As 2027-02-01. */
export function monthOf(date) {
  return MONTH.format(new Date(date));
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A member as people write it: "Mon 1 Feb", "yes".
 * @param {Dimension | undefined} dimension
 * @param {Value} member
 */
export function memberText(dimension, member) {
  if (typeof member === "boolean") return member ? "yes" : "no";
  if (dimension?.dated) return DATE.format(new Date(member)).replace(",", "");
  return String(member);
}

export class Meaning {
  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.schema = layout.schema;
    layout.tables.forEach(
      ({ domain }, index) => (domain.meaning = this.dimension(this.schema.tables[index].value)),
    );
    const sizes = layout.tables.map(({ cells }) => cells.length);
    /** The largest table. */
    this.table = this.schema.tables[sizes.indexOf(Math.max(...sizes))];
    this.people = this.dimension(this.table.people);
    this.days = this.dimension(this.table.days);
    this.slots = this.dimension(this.table.slots);
    this.value = /** @type {Dimension} */ (this.dimension(this.table.value));
    /** What people are given: shifts, subjects or seats. */
    this.duty = [this.value, this.slots].find(
      (one) => one && one !== this.people && typeof one.members?.[0] !== "boolean",
    );
    this.isRoster = Boolean(
      this.people &&
      this.days?.lasts === "day" &&
      this.duty !== undefined &&
      (this.duty === this.slots || !this.slots),
    );
    /** What the result is called. */
    this.noun = this.isRoster ? "roster" : this.slots ? "timetable" : "table";
  }

  /** @param {string | undefined} name */
  dimension(name) {
    const table = this.schema.tables.find((one) => one.name === name);
    const alias = name === "hours" ? this.schema.hours : table?.value;
    /** @param {string | undefined} wanted */
    const find = (wanted) => this.schema.dimensions.find((one) => one.name === wanted);
    return find(name) ?? find(alias);
  }

  get facts() {
    return this.schema.dimensions.filter(({ of }) => of);
  }

  /** @param {Dimension} dimension */
  factsOf({ name }) {
    return this.facts.filter(({ of }) => of?.length === 1 && of[0] === name);
  }

  /** @param {Dimension} dimension */
  groupsOf({ name }) {
    return this.schema.groups.filter(({ of }) => of === name);
  }

  /**
   * The selection of just this cell with this value.
   * @param {Cell} cell
   * @param {Value} value
   * @returns {Form}
   */
  assignment({ table, labels }, value) {
    const { axes, value: own } = this.schema.tables[table];
    const isShared = this.schema.tables.filter((other) => other.value === own).length > 1;
    return {
      ...Object.fromEntries(axes.map((axis, index) => [axis, labels[index]])),
      [isShared ? this.schema.tables[table].name : own]: value,
    };
  }

  /** "12 nurses by 28 days" */
  summary() {
    const sizes = this.table.axes
      .map((name) => /** @type {Dimension} */ (this.dimension(name)))
      .map(
        ({ members = [], noun, plural }) =>
          `${members.length} ${members.length === 1 ? noun : plural}`,
      );
    const dates = this.days?.dated && this.days.members;
    const from = dates
      ? `, from ${memberText(this.days, dates[0])} ${String(dates[0]).slice(0, 4)}`
      : "";
    return (sizes.join(" by ") || `${this.layout.tables.length} things to settle`) + from;
  }
}
