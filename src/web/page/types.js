// The shapes of what the server sends. docs/protocol.md describes them.

/** @typedef {string | number | boolean} Value */
/** @typedef {Record<string, Value>} Values By variable name; a hidden variable is absent. */
/** @typedef {Record<string, any>} Form A rule, or a part of one, as in docs/forms.md. */

/** @typedef {{name: string | null, labels: string[], dimension?: string, block?: number}} Axis */
/**
 * @typedef {object} Domain
 * @property {string | null} name
 * @property {"enum" | "bool" | "int"} kind
 * @property {number} min
 * @property {number} max
 * @property {Value[]} [values] Absent for a long range.
 * @property {Dimension} [meaning] The page adds this.
 */
/** @typedef {{name: string, axes: Axis[], domain: Domain, cells: string[]}} Table */
/**
 * @typedef {object} Dimension
 * @property {string} name
 * @property {string} noun
 * @property {string} plural
 * @property {"plain" | "people" | "time" | "places"} role
 * @property {string} [lasts]
 * @property {boolean} [ordered]
 * @property {boolean} [ring]
 * @property {number} [block]
 * @property {boolean} [dated]
 * @property {Value[]} [members]
 * @property {Value[]} [working]
 * @property {Value} [rest]
 * @property {Value} [blank]
 * @property {string[]} [weekdays]
 * @property {number[]} [weeks]
 * @property {Record<string, string>} [clock]
 * @property {Record<string, string[]>} [names]
 * @property {string[]} [of] The keys of a fact.
 * @property {Value[]} [values] Those of a fact.
 * @property {boolean} [in_minutes]
 */
/**
 * @typedef {object} TableSchema
 * @property {string} name
 * @property {string[]} axes
 * @property {string} value
 * @property {string} [people]
 * @property {string} [days]
 * @property {string} [slots]
 * @property {boolean} [grid]
 */
/** @typedef {{name: string, of: string, members: Value[]}} Group */
/**
 * @typedef {object} Schema
 * @property {Dimension[]} dimensions
 * @property {Group[]} groups
 * @property {TableSchema[]} tables
 * @property {string} [hours]
 * @property {string[]} weekend
 */
/** @typedef {{tables: Table[], schema: Schema}} Layout */

/**
 * @typedef {object} Rule
 * @property {string} rule MiniZinc.
 * @property {string} text English.
 * @property {string[]} cells
 * @property {Form} form
 * @property {boolean} [wish]
 * @property {string} [basis]
 * @property {string} [words]
 * @property {string} [doubt]
 * @property {{text: string}} [clash]
 * @property {Case} [case]
 * @property {string[]} [broken] The cells that break it in the example on show.
 * @property {number} [cost]
 * @property {string[]} [who]
 */
/** @typedef {{forbids: Values, allows: Values}} Case */
/**
 * @typedef {object} Readings
 * @property {Rule[]} readings
 * @property {string} [remark]
 * @property {string[]} [parts] Of a list or a paragraph of rules.
 * @property {{text: string, schema: object}} [definition]
 * @property {string} [unknown] A word that needs one.
 */
/** @typedef {Rule & {cases: number, exceptions: number}} Found A rule that past tables keep. */

/**
 * @typedef {object} Answer
 * @property {number} number
 * @property {"yes" | "no" | "skip"} answer
 * @property {Values} [values]
 * @property {string} [rule]
 * @property {string} [text]
 * @property {string} [words]
 * @property {string[]} [cells]
 * @property {string} [source] The spreadsheet that it came from.
 */

/**
 * @typedef {object} Step A question or an ending.
 * @property {string[][]} [view]
 * @property {string} id
 * @property {"example" | "rule"} [ask]
 * @property {"proved" | "proved-in-language" | "unproved" | "stopped" | "conflict"} [done]
 * @property {Values} [values]
 * @property {boolean} [complete]
 * @property {{table: string, dimension: string, label: string}[]} [focus]
 * @property {string} [text]
 * @property {Form} [form]
 * @property {boolean} [wish]
 * @property {string} [doubt]
 * @property {string[]} [cells]
 * @property {string} [words]
 * @property {Case} [case]
 * @property {object} [definition]
 * @property {string} [remark]
 * @property {{answers: Answer[], rules: Rule[], against?: number[]}} [clash]
 */
/**
 * @typedef {object} Progress
 * @property {number} answers
 * @property {number} [given]
 * @property {number | null} questions_left
 * @property {boolean} stable
 * @property {boolean} can_undo
 * @property {string} [undoes]
 */
/**
 * @typedef {object} State
 * @property {Step | null} step Null while tacit thinks.
 * @property {Rule[]} rules
 * @property {Progress} progress
 * @property {number} [revision]
 */

/** @typedef {{columns: string[], rows: {who: string, totals: number[]}[]}} Totals */
/** @typedef {{empty: number, cost?: number, broken: Rule[], unmet?: Rule[], totals?: Totals}} Assessment */
/** @typedef {{rules: Rule[], pins: string[], text?: string}} PinClash */
/**
 * @typedef {object} Solved
 * @property {Values[]} solutions
 * @property {"optimal" | "found" | "none" | "unknown"} [status]
 * @property {Assessment[]} [results]
 * @property {Assessment} [before]
 * @property {PinClash} [clash]
 * @property {PinClash[]} [clashes]
 * @property {Assessment & {values: Values, open?: {text: string}[]}} [least_broken]
 * @property {string} [remark]
 */

/** @typedef {{text: string, doubt: boolean, range?: string}} Remark */
/** @typedef {{text: string, why: string}} Casualty A rule that a new table changes or drops. */
/** @typedef {{model: string, kept: number, dropped: Casualty[], changed: Casualty[], remarks: Remark[]}} Carried */

/** @typedef {{name: string, title: string, about: string, hints: string[]}} Example */
/**
 * @typedef {object} Saved
 * @property {string} session
 * @property {string} title
 * @property {number} changed
 * @property {string} [example]
 * @property {string} [summary]
 * @property {string} [workbook] The name of the file that it started from.
 * @property {object} [corrections] To how that file was read.
 * @property {boolean} [superseded] A change to its table has made a newer session.
 */
/** @typedef {{examples: Example[], sessions: Saved[], first?: string}} Home */

export {};
