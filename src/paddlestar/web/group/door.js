/** `#/me/<group>/<secret>` opens a personal link. `#/me` takes a pasted one, or a group's file. */

import { button, submitButton } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { makeSure } from "../kit/sheet.js";
import { isRefused, refusal, request } from "../net/api.js";
import { FormErrors } from "../screens/form-errors.js";
import { withAnyPassword } from "../screens/new-table.js";
import { GroupApi } from "./api.js";
import { aside, heading, panel, prepare } from "./parts.js";
import { keepGroup } from "./tokens.js";

/** Whatever address it begins with, and whatever a chat has put around it. */
const SECRET = /([0-9a-f]{24})\/([\w-]{32})/;

/** @param {import("../main.js").ScreenContext} context */
export async function open({ show, voice: usual, path }) {
  const { voice, say } = await prepare(usual);
  const formErrors = new FormErrors(voice);

  /** @param {string} text */
  async function enter(text) {
    const [, id, secret] = SECRET.exec(text.replace(/\s/g, "").replace(/%2f/gi, "/")) ?? [];
    if (!id) throw await refusal(422, { code: "not_a_link" });
    const go = async (/** @type {boolean} */ maySwitch) => {
      await new GroupApi(id).enter(secret, maySwitch);
      location.replace(`#/group/${id}`); // the secret leaves the address and the history
    };
    await go(false).catch((error) => {
      if (!isRefused(error, "other_members_device")) throw error;
      const words = error.words(voice);
      makeSure(voice, say("door.switch", error.args), words, () => go(true));
    });
  }

  const field = html("input", { type: "text", required: true, autocomplete: "off" });
  const form = html(
    "form",
    { class: "stack", onsubmit: formErrors.submitting(() => enter(field.value)) },
    aside(say("door.how")),
    html("label", { class: "field" }, say("door.link"), field),
    formErrors.element,
    submitButton(say("door.go"), "key"),
  );
  if (path.length > 0) field.value = location.href;
  const isIn = path.length > 0 && (await formErrors.attempt(() => enter(path.join("/"))));
  if (isIn && !location.hash.startsWith("#/me")) return;
  const head = heading(voice, say("door.title"), "#/");
  const parts = [panel(say("own.link"), form), panel(say("door.bring"), importing(voice, say))];
  show(html("main", { class: "page group narrow" }, head, parts));
}

/**
 * @param {import("../kit/voice.js").Voice} voice
 * @param {import("./parts.js").Visit["say"]} say
 */
function importing(voice, say) {
  const formErrors = new FormErrors(voice);
  const chooser = html("input", { type: "file", hidden: true });
  const upload = async (/** @type {File} */ body) => {
    const send = (password = "") =>
      request("groups", { body, token: encodeURIComponent(password) });
    const { id, token } = await withAnyPassword(send);
    keepGroup(id, { token });
    location.hash = `#/group/${id}`;
  };
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (file) await formErrors.attempt(() => upload(file));
    chooser.value = "";
  });
  const choose = button(say("door.file"), "folder", () => chooser.click());
  return [aside(say("door.bring_how")), choose, chooser, formErrors.element];
}
