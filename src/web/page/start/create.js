import { call } from "../api.js";

let isCreating = false;

/**
 * Makes a session and goes to it. A second call meanwhile, as from a double click, does nothing.
 * @param {object} from As for the call `create`.
 * @param {(session: string) => Promise<void>} [prepare]
 */
export async function createSession(from, prepare) {
  if (isCreating) return;
  isCreating = true;
  try {
    const { session } = await call("create", from);
    await prepare?.(session);
    location.hash = `session/${session}`;
    await new Promise((left) => addEventListener("screen", left, { once: true }));
  } finally {
    isCreating = false;
  }
}
