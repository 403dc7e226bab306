import type { Phrase } from "@/lib/language/phrase";
import type { ItemKind } from "../items";

/** One heading of a template, and the chapter under it. */
export interface Section {
  /** The chapter that items name. */
  id: string;
  heading: Phrase;
  /** 2 and 3 are headings; a `label` runs in bold under the heading before it. */
  level: 2 | 3 | "label";
  /** The kind of item it lists. None for a heading that only groups the sections after it. */
  holds?: ItemKind;
  /** What one of its items is called, where the kind's own name would mislead. */
  noun?: Phrase;
}
