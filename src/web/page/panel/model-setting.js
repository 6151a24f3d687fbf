// The setting for a large language model of the user's own. It is off until it is set, and lasts
// only while tacit runs.

import { button, el, labelled } from "../dom.js";
import { confirmDone } from "../notices.js";

/** @import { Conversation } from "../conversation.js" */

/** @param {Conversation} conversation */
export function modelSetting(conversation) {
  const url = el("input", {
    type: "url",
    placeholder: "e.g. http://localhost:8080/v1",
    autocomplete: "off",
  });
  const model = el("input", { type: "text", autocomplete: "off" });
  /** @type {(llm: object | false, message: string) => Promise<unknown>} */
  const set = async (llm, message) => (await conversation.send({ llm })) && confirmDone(message);
  return el(
    "details",
    {},
    el("summary", {}, "Use a language model"),
    el(
      "div",
      { class: "stack" },
      el(
        "p",
        { class: "muted" },
        "A sentence that tacit is unsure of is sent to this server, with people’s names replaced. You still confirm each reading.",
      ),
      labelled("Its OpenAI-compatible address", url),
      labelled("The model’s name", model),
      el(
        "div",
        { class: "row" },
        button("Use it", () =>
          set(
            { url: url.value.trim(), model: model.value.trim() },
            "Unsure sentences now go to that model.",
          ),
        ),
        button("Stop using it", () => set(false, "Nothing leaves this computer.")),
      ),
    ),
  );
}
