import { html, render } from "../../vendor/lit-html.js";
import { gettext } from "../i18n.js";
import { icon } from "./icons.js";

let opened = 0;

/** A modal dialog, removed once closed. @param {string} title @param {unknown} content A node, a string or a template. */
export function openDialog(title, content) {
  const dialog = document.createElement("dialog");
  const id = `dialog-title-${++opened}`;
  dialog.className = "table-dialog";
  dialog.setAttribute("aria-labelledby", id);
  render(
    html`<div class="dialog-head"><h2 id=${id}>${title}</h2>
        <button type="button" class="tool" aria-label=${gettext("Close")} @click=${() => dialog.close()}>${icon("close")}</button>
      </div>
      <div class="dialog-body">${content}</div>`,
    dialog,
  );
  // The dialog has no padding of its own, so a press on it is a press on the backdrop.
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
