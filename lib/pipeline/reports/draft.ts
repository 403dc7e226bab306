import type { Draft } from "@/lib/document/draft";
import type { Change } from "@/lib/document/edits";
import type { Evidence, Flag, Item } from "@/lib/document/items";
import { TEMPLATES } from "@/lib/document/templates";
import type { Language, Phrase } from "@/lib/language/phrase";
import type { ReportKind } from "./fields";

export interface ReportDraft extends Draft {
  /** What a person must answer before there can be a report, or before their instruction can be followed. */
  question?: Phrase;
  /** Why it is only partial. */
  gaps?: Phrase[];
  /** A group report's members from whom no report was found. */
  missing?: string[];
  /** What an instruction asked for. They become its author's edits when the run ends. */
  asked?: Change[];
}

export interface Entry {
  chapter: string;
  text: string;
  member?: string;
  evidence?: Evidence[];
  flags?: Flag[];
}

export const itemsFrom = (entries: Entry[]): Item[] =>
  entries.map(({ chapter, text, member, evidence = [], flags = [] }, at) => ({
    id: `${chapter}-${at + 1}`,
    kind: chapter === "name" ? "paragraph" : "entry",
    chapter,
    fields: member ? { member, text } : { text },
    evidence,
    flags,
  }));

/** A draft with every chapter written. */
export const finished = (
  head: { template: ReportKind; language: Language; title: string; engine: string | null },
  entries: Entry[],
): ReportDraft => ({
  ...head,
  members: [],
  items: itemsFrom(entries),
  chapters: Object.fromEntries(TEMPLATES[head.template].map(({ id }) => [id, { state: "done" }])),
  coverage: null,
  index: [],
  setAside: [],
});

/** Editing the text settles it. */
export const doubt = (...reason: Phrase): Flag => ({ code: "unsupported", reason, field: "text" });
