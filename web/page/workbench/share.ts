// The dialog that gives a link to the text in the editor.

import type { TextFile } from "../../worker/protocol.ts";
import { div, h } from "../dom.ts";
import { formatLink } from "../keep/link.ts";
import { button, download } from "../widgets/controls.ts";
import { openDialog } from "../widgets/dialog.ts";
import { paragraph } from "../words/prose.ts";
import { say } from "../words/say.ts";

/** Chat and mail programs may cut a link that has more characters than this. */
const LONG_LINK = 4000;

/** Browsers refuse an address that is much longer than this. */
const LONGEST_LINK = 500_000;

export function openShareDialog(place: string[], file: TextFile): void {
  const link = location.href.replace(/#.*/s, "") + formatLink(place, file);
  const save = button(say("web_download_file", { name: file.name }), () => download(file.name, file.text), {
    icon: "download",
  });
  if (link.length > LONGEST_LINK) {
    openDialog(say("web_share"), "share", paragraph(say("web_share_too_long")), div("actions", save));
    return;
  }
  const address = h("input", {
    value: link,
    readOnly: true,
    ariaLabel: say("web_link"),
    onfocus: () => address.select(),
  });
  const status = h("p", { role: "status", className: "muted" });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = say("web_copied");
    } catch {
      // A site without HTTPS has no clipboard.
      address.focus();
      status.textContent = say("web_copy_by_hand");
    }
  }
  const copyButton = button(say("web_copy_link"), () => void copy(), { icon: "share", kind: "primary" });
  openDialog(
    say("web_share"),
    "share",
    paragraph(say("web_share_about")),
    address,
    location.protocol === "file:" && paragraph(say("web_share_from_disk"), "caution"),
    link.length > LONG_LINK && paragraph(say("web_share_long"), "caution"),
    div("actions", copyButton, save, status),
  );
  copyButton.focus();
}
