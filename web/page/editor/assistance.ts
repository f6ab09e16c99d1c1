// Completion and hover for kata.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { hoverTooltip, type Tooltip } from "@codemirror/view";
import type { Entry, Completion as Item } from "../../worker/protocol.ts";
import { div, h, listing } from "../dom.ts";
import { kata } from "../engine.ts";
import { paragraph } from "../words/prose.ts";
import type { Documents } from "./analysis.ts";
import { kataSyntax } from "./kata-syntax.ts";

const summary = ({ usage, about }: Entry) => div("summary", h("pre", { className: "usage" }, usage), paragraph(about));

function option({ label, kind, entry }: Item): Completion {
  return { label, type: kind, info: entry ? () => summary(entry) : undefined };
}

export function assistance(documents: Documents): Extension {
  async function autocomplete(context: CompletionContext): Promise<CompletionResult | null> {
    const document = documents(context.state);
    const isAtName = context.matchBefore(/[\p{L}_][\p{L}\w]*|[\p{L}\])]\./u) !== null;
    if (!document || !(isAtName || context.explicit)) return null;
    const reply = await kata.request("complete", { ...document, offset: context.pos }).catch(() => null);
    if (!reply) return null;
    // Among equally good matches, kata's order holds.
    const options = reply.items.map((item, index) => ({ ...option(item), sortText: String(index).padStart(5, "0") }));
    const typed = context.state.sliceDoc(reply.from, context.pos);
    return { from: reply.from, options, validFor: (text) => text.startsWith(typed) && /^[\p{L}\w]*$/u.test(text) };
  }

  const hover = hoverTooltip(async ({ state }, offset): Promise<Tooltip | null> => {
    const document = documents(state);
    const found = document && (await kata.request("hover", { ...document, offset }).catch(() => null));
    if (!found) return null;
    const dom = div("hover", found.declaration && listing(found.declaration), ...found.entries.map(summary));
    return { pos: found.from, end: found.to, create: () => ({ dom }) };
  });

  return [kataSyntax.data.of({ autocomplete }), hover];
}
