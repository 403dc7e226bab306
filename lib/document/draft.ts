import type { Language, Phrase } from "@/lib/language/phrase";
import type { Item } from "./items";
import type { TemplateId } from "./templates";

export type ChapterState = { state: "waiting" | "writing" | "done" } | { state: "failed"; cause: Phrase };

export interface Passage {
  source: string;
  lines: [number, number];
}

export interface Coverage {
  /** Lines of talk, and how many of them were read. */
  total: number;
  read: number;
  gaps: (Passage & { cause: Phrase })[];
}

/** Chapters and items: all that an export needs. */
export interface Content {
  template: TemplateId;
  language: Language;
  /** Empty for minutes, whose title follows from their facts. */
  title: string;
  /** The people who get a block of their own, in roster order. */
  members: string[];
  items: Item[];
}

/** What a run writes. People's edits are stored apart from it. */
export interface Draft extends Content {
  /** The model's name, or null for the built-in rules. */
  engine: string | null;
  /** The model whose answers gave way to the built-in rules, and why. */
  overruled?: { model: string; cause: Phrase };
  chapters: Record<string, ChapterState>;
  coverage: Coverage | null;
  /** The model's check of the finished items. Absent until it starts, and with the built-in rules. */
  check?: ChapterState;
  /** The topics of each stretch of talk: the source view's outline. */
  index: (Passage & { topics: string[] })[];
  /** Findings that were left out, each of which a person can restore. */
  setAside: { item: Item; reason: Phrase }[];
}

/** The part of a document to write again. `member` and `itemId` narrow it within the chapters. */
export interface Scope {
  chapters: string[];
  member?: string;
  itemId?: string;
}

export const overruledPhrase = ({ model, cause: [zh, en] }: NonNullable<Draft["overruled"]>): Phrase => [
  `没有采用 ${model} 的回答：${zh}。这份纪要改由内置规则生成，请仔细核对，或换一个更强的模型。`,
  `The answers of ${model} were not used: ${en}. The built-in rules wrote these minutes instead, so check them closely or set a stronger model.`,
];

export const emptyDraft = (template: TemplateId, language: Language, title = ""): Draft => ({
  template,
  language,
  title,
  members: [],
  items: [],
  engine: null,
  chapters: {},
  coverage: null,
  index: [],
  setAside: [],
});
