// What a calculator may ask of the page besides showing its view.

import { say } from "../language/say.js";
import { addressWith } from "./address.js";
import { SHARED } from "./backup.js";
import { download, downloadJson } from "./downloads.js";
import { fromBase64, sharedAddress } from "./files.js";
import { make, noteButton, toast } from "./messages.js";

/** Where the browser refuses the clipboard, the text is offered for copying by hand.
 * @param {string} text @param {string} confirmation */
async function copyText(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    if (confirmation) toast(confirmation);
  } catch {
    const field = make("textarea", "", text);
    field.readOnly = true;
    field.rows = 6;
    const dialog = showDialog(
      say("Copy this text"),
      make("label", "rb-field", say("Copy this text"), field),
      {
        [say("Copy")]: () => {
          field.select();
          if (document.execCommand("copy")) dialog.close();
        },
      },
    );
    field.select();
  }
}

/** @param {string} label @param {Element} content @param {Record<string, () => void>} buttons */
function showDialog(label, content, buttons) {
  const dialog = make("dialog", "rb-engine-copy", content);
  const all = Object.entries({ ...buttons, Close: () => dialog.close() });
  dialog.append(make("div", "rb-row", ...all.map(([words, press]) => noteButton(words, press))));
  dialog.ariaLabel = label;
  dialog.addEventListener("close", () => dialog.remove());
  (document.querySelector(".md-typeset") ?? document.body).append(dialog);
  dialog.showModal();
  return dialog;
}

/** An address on this device would name the player's folders, and open for nobody else.
 * @param {Sharing} sharing */
function offerFile({ game, calculator, link }) {
  const text = say(
    "This copy of the rulebook has no web address, so a link would not open for anyone else. Send a file instead: it opens on this page of their copy, under “Saves and backup”.",
  );
  const dialog = showDialog(say("Share as a file"), make("p", "", text), {
    [say("Download the file")]: () => {
      downloadJson(`${game}-${calculator}`, { ...SHARED, game, calculator, link });
      dialog.close();
    },
  });
}

/** Carry out an answer's effects, except those on the shelf.
 * @param {Effect[]} effects @param {Sharing} sharing */
export function perform(effects, sharing) {
  const isShared = effects.some(({ kind }) => kind === "CopyLink");
  const address = isShared ? sharedAddress(addressWith(sharing.key, sharing.link)) : "";
  const noticed = effects.some(({ kind }) => kind === "Notice");
  for (const effect of effects) {
    if (effect.kind === "Download") {
      download(effect.name, new Blob([fromBase64(effect.data)], { type: effect.media_type }));
    } else if (effect.kind === "Copy") copyText(effect.text, noticed ? "" : say("Copied."));
    else if (effect.kind === "CopyLink" && address) copyText(address, noticed ? "" : say("Link copied."));
    else if (effect.kind === "CopyLink") offerFile(sharing);
    else if (effect.kind === "Print") print();
    else if (effect.kind === "Notice" && address !== undefined) toast(effect.text);
    else if (effect.kind === "Focus") {
      const target = document.getElementById(effect.id);
      if (target && target.tabIndex < 0) target.tabIndex = -1;
      target?.focus();
      // WebKit does not scroll to a focus that only screen readers see.
      if (target?.matches(".rb-sr-only")) target.scrollIntoView({ block: "nearest" });
    }
  }
}
