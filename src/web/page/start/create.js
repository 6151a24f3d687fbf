import { call } from "../api.js";

/**
 * Makes a session and goes to it.
 * @param {{example: string} | {name: string, csv: string} | {name: string, minizinc: string}} from
 */
export async function createSession(from) {
  const { session } = await call("create", from);
  location.hash = `session/${session}`;
}
