// The shapes of what the server sends. docs/protocol.md describes them.

/** @typedef {string | number | boolean} Value */
/** @typedef {Record<string, Value>} Values By variable name; a hidden variable is absent. */

/** @typedef {{name: string | null, labels: string[]}} Axis */
/**
 * @typedef {object} Domain
 * @property {string | null} name
 * @property {"enum" | "bool" | "int"} kind
 * @property {number} min
 * @property {number} max
 * @property {Value[]} [values] Absent for a long range.
 */
/** @typedef {{name: string, axes: Axis[], domain: Domain, cells: string[]}} Table */
/** @typedef {{tables: Table[]}} Layout */

/**
 * @typedef {object} Rule
 * @property {string} rule MiniZinc.
 * @property {string} text English.
 * @property {string[]} cells
 * @property {string} [basis]
 * @property {string} [words]
 * @property {string[]} [broken] The cells that break it in the example on show.
 */
/** @typedef {{readings: Rule[], remark?: string}} Readings */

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
 * @property {string} id
 * @property {"example" | "rule"} [ask]
 * @property {"proved" | "proved-in-language" | "unproved" | "stopped" | "conflict"} [done]
 * @property {Values} [values]
 * @property {boolean} [complete]
 * @property {string} [text]
 * @property {string[]} [cells]
 * @property {string} [words]
 * @property {string} [remark]
 * @property {{answers: Answer[], rules: Rule[]}} [clash]
 */
/**
 * @typedef {object} Progress
 * @property {number} answers
 * @property {number | null} questions_left
 * @property {boolean} stable
 * @property {boolean} can_undo
 */
/** @typedef {{step: Step | null, rules: Rule[], progress: Progress}} State No step: thinking. */

/** @typedef {{rules: Rule[], pins: string[]}} PinClash */
/** @typedef {{solutions: Values[], clash?: PinClash}} Solved */

/** @typedef {{name: string, title: string, about: string, hints: string[]}} Example */
/** @typedef {{session: string, title: string, example?: string, changed: number}} Saved */
/** @typedef {{examples: Example[], sessions: Saved[], first?: string}} Home */

export {};
