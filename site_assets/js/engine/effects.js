// What a calculator may ask of the page besides showing its view.

/** @param {string} name @param {Blob} content */
function download(name, content) {
  const link = make("a", "");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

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
    const dialog = make("dialog", "rb-engine-copy", make("label", "rb-field", "Copy this text", field));
    const copy = () => {
      field.select();
      if (document.execCommand("copy")) dialog.close();
    };
    const close = () => dialog.close();
    dialog.append(make("div", "rb-row", noteButton("Copy", copy), noteButton("Close", close)));
    dialog.ariaLabel = "Copy this text";
    dialog.addEventListener("close", () => dialog.remove());
    (document.querySelector(".md-typeset") ?? document.body).append(dialog);
    dialog.showModal();
    field.select();
  }
}

/** Carry out an answer's effects, except those on the shelf.
 * @param {Effect[]} effects @param {() => string} address */
function perform(effects, address) {
  const noticed = effects.some(({ kind }) => kind === "Notice");
  for (const effect of effects) {
    if (effect.kind === "Download") {
      download(effect.name, new Blob([fromBase64(effect.data)], { type: effect.media_type }));
    } else if (effect.kind === "Copy") copyText(effect.text, noticed ? "" : "Copied.");
    else if (effect.kind === "CopyLink") copyText(address(), noticed ? "" : "Link copied.");
    else if (effect.kind === "Print") print();
    else if (effect.kind === "Notice") toast(effect.text);
    else if (effect.kind === "Focus") {
      const target = document.getElementById(effect.id);
      if (target && target.tabIndex < 0) target.tabIndex = -1;
      target?.focus();
    }
  }
}
