// Calls to the server. Addresses are relative, so each carries the token of the page's own.

const STALE = 409;
const CANCELLED = 503;
const FORBIDDEN = 403;

const GONE =
  "This page has lost touch with tacit, so what you just did was not saved. Everything before it " +
  "was. Start tacit again, and carry on in the page that it opens.";

/** @param {string} message It may start with a place as compilers write it: "ward.csv:3: ". */
function spellOutLine(message) {
  return message.replace(
    /^([^:]+):(\d+):(\d+:)? /,
    (_, file, line, column) => `${file}, line ${line}${column ? `, column ${column}` : ":"} `,
  );
}

export class CallError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 when there was no reply.
   */
  constructor(message, status) {
    super(message);
    this.isStale = status === STALE;
    this.isCancelled = status === CANCELLED;
    this.isGone = status === 0;
  }
}

/**
 * @param {string} name
 * @param {object} request
 * @returns {Promise<any>}
 */
export async function call(name, request = {}) {
  const response = await fetch(`api/${name}`, {
    method: "POST",
    body: JSON.stringify(request),
  }).catch(() => null);
  if (!response || response.status === FORBIDDEN) throw new CallError(GONE, 0);
  const reply = await response.json();
  if (!response.ok) throw new CallError(spellOutLine(reply.error), response.status);
  return reply;
}
