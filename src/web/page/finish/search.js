// Finding tables that keep the rules and the user's pins.

/** @import { Solved, Values } from "../types.js" */
/** @typedef {(request: {pins: Values, seed?: number, limit?: number}) => Promise<Solved>} Solve */

const MAX_REPAIR_ROUNDS = 12;
const REPAIR_PATIENCE_MS = 1500;

/**
 * Fills in around the pins, and keeps as much of `wanted` as it soon can: it holds every cell, and
 * frees those that each clash names. Changing one shift should not reshuffle the month.
 * @param {Solve} solve
 * @param {Values} pins
 * @param {Values} wanted
 * @returns {Promise<Solved>}
 */
export async function fillAround(solve, pins, wanted) {
  const anyTable = await solve({ pins, seed: 1 });
  if (anyTable.solutions.length === 0 || Object.keys(wanted).length === 0) return anyTable;
  const held = { ...wanted, ...pins };
  const deadline = performance.now() + REPAIR_PATIENCE_MS;
  for (let round = 0; round < MAX_REPAIR_ROUNDS && performance.now() < deadline; round++) {
    const near = await solve({ pins: held });
    if (!near.clash) return near;
    for (const name of near.clash.pins) if (!Object.hasOwn(pins, name)) delete held[name];
  }
  return anyTable;
}

/**
 * A table unlike those seen: a varied one if a new seed gives that, and otherwise any.
 * @param {Solve} solve
 * @param {Values} pins
 * @param {Values[]} seen
 * @returns {Promise<Values | undefined>} Undefined when there is no other.
 */
export async function findAnother(solve, pins, seen) {
  /** @param {Values} table */
  const isNew = (table) =>
    seen.every((old) => Object.keys(table).some((name) => table[name] !== old[name]));
  const varied = await solve({ pins, seed: seen.length + 1 });
  return (
    varied.solutions.find(isNew) ??
    (await solve({ pins, limit: seen.length + 1 })).solutions.find(isNew)
  );
}
