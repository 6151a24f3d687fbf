// What the table means, where tacit may have guessed wrong.

import { el, labelled, menu } from "../dom.js";
import { capitalised } from "../meaning.js";
import { memberOptions } from "../rules/pick-menu.js";

/** @import { Dimension } from "../types.js" */
/** @import { Context } from "../workspace.js" */

/** @type {[string, string][]} */
const ROLES = [
  ["People", "people"],
  ["Times", "time"],
  ["Places", "places"],
  ["Something else", "plain"],
];

/** @param {Context} context */
export function correctionsCard({ meaning, conversation }) {
  const { table, value } = meaning;
  /** @type {(dimension: Dimension, correction: object) => Promise<unknown>} */
  const correct = async ({ name }, correction) =>
    (await conversation.send({ define: { dimensions: { [name]: correction } } })) &&
    location.reload();
  /**
   * @param {string} label
   * @param {boolean} checked
   * @param {(isOn: boolean) => unknown} set
   */
  const tick = (label, checked, set) => {
    const input = el("input", { type: "checkbox", checked });
    input.addEventListener("change", () => set(input.checked));
    return el("label", { class: "check" }, input, label);
  };
  const parts = meaning.schema.dimensions.filter(
    ({ name }) => table.axes.includes(name) || name === table.value,
  );
  const roles = parts.flatMap((one) => [
    labelled(
      `${capitalised(one.plural)} are`,
      menu(`${capitalised(one.plural)} are`, ROLES, one.role, (role) => correct(one, { role })),
    ),
    one.ordered &&
      one.role !== "plain" &&
      tick(`The last ${one.noun} is followed by the first`, Boolean(one.ring), (ring) =>
        correct(one, { ring }),
      ),
  ]);
  const codes =
    typeof value.members?.[0] === "string" && value.role !== "people" ? value.members : [];
  const leave = codes.filter(
    (code) => code !== value.rest && !(value.working ?? codes).includes(code),
  );
  /** @type {[string, any][]} */
  const rests = [["nothing", null], ...memberOptions(value)];
  return el(
    "details",
    { class: "card" },
    el("summary", {}, "What it all means"),
    el(
      "div",
      { class: "stack" },
      ...roles,
      codes.length > 0 &&
        labelled(
          "Not working is",
          menu("Not working is", rests, value.rest ?? null, (rest) => correct(value, { rest })),
        ),
      ...(meaning.isRoster ? codes : [])
        .filter((code) => code !== value.rest)
        .map((code) =>
          tick(`${code} is leave`, leave.includes(code), (isOn) =>
            correct(value, {
              leave: isOn ? [...leave, code] : leave.filter((other) => other !== code),
            }),
          ),
        ),
    ),
  );
}
