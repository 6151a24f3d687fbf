// The headline over the roster: whether it keeps the rules.

import { counted } from "../dom.js";

/** @import { Assessment } from "../types.js" */
/** @import { Context } from "../workspace.js" */
/** @import { Report } from "./search.js" */

/**
 * @param {Context} context
 * @param {{assessment: Assessment | null, report: Report | null, hasFailed: boolean}} state
 * @returns {{phase: string, heading?: string, detail?: string}}
 */
export function standingOf({ meaning, versions, conversation }, { assessment, report, hasFailed }) {
  const { noun } = meaning;
  if (report) {
    const heading = report.cost === undefined ? `Making a ${noun}…` : "Meeting more wishes…";
    const detail =
      report.cost === undefined
        ? "Looking for one that keeps every rule."
        : "The best so far keeps every rule. You can stop at any time.";
    return { phase: "searching", heading, detail };
  }
  if (hasFailed)
    return {
      phase: "clash",
      heading: `No ${noun} can keep all of this`,
      detail: "Something must give in each list below.",
    };
  if (!assessment)
    return { phase: "checking", heading: "Checking…", detail: "Against every rule and wish." };
  const { empty, broken, unmet = [] } = assessment;
  const { name, published } = versions.current ?? {};
  const label = [name && `“${name}”.`, published && "Published."].filter(Boolean).join(" ");
  if (broken.length > 0)
    return {
      phase: "broken",
      heading: `This ${noun} breaks ${counted(broken.length, "rule")}`,
      detail: `${label} The cells are marked in red.`,
    };
  if (empty > 0)
    return {
      phase: "empty",
      heading: `${counted(empty, "cell")} to fill`,
      detail: "Set any cells that are fixed, and tacit fills in the rest.",
    };
  if (conversation.state.rules.length === 0)
    return {
      phase: "solved",
      heading: `Any ${noun} will do`,
      detail: "tacit knows no rules yet. Give it some under Your rules.",
    };
  const wishes = conversation.state.rules.filter(({ wish }) => wish).length;
  const detail =
    unmet.length > 0
      ? `${unmet.length} of ${counted(wishes, "wish", "wishes")} not fully met.`
      : wishes > 0
        ? "It meets every wish too."
        : "";
  return {
    phase: "solved",
    heading: `This ${noun} keeps every rule`,
    detail: `${label} ${detail}`,
  };
}
