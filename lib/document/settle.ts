import type { Phrase } from "@/lib/language/phrase";
import type { ChapterState, Draft } from "./draft";

/** The draft of a run that stopped early: finished chapters stand, and the others say why they are missing. */
export function cutShort(draft: Draft, cause: Phrase): Draft {
  const chapters = Object.entries(draft.chapters).map(([id, chapter]): [string, ChapterState] => [
    id,
    chapter.state === "waiting" || chapter.state === "writing" ? { state: "failed", cause } : chapter,
  ]);
  const check: Draft["check"] = draft.check?.state === "writing" ? { state: "failed", cause } : draft.check;
  const items = draft.items.filter((item) => !item.provisional);
  return { ...draft, chapters: Object.fromEntries(chapters), check, items };
}

/** A chapter that fails when written again keeps what it had. */
export function keepOnFailure(old: Draft, next: Draft): Draft {
  const lost = (chapter: string) =>
    next.chapters[chapter]?.state === "failed" && old.items.some((item) => item.chapter === chapter);
  const fresh = next.items.filter(({ chapter }) => !lost(chapter));
  const used = new Set(fresh.map(({ id }) => id));
  const kept = old.items
    .filter(({ chapter }) => lost(chapter))
    .map((item) => (used.has(item.id) ? { ...item, id: `${item.id}~kept` } : item));
  return { ...next, items: [...fresh, ...kept] };
}
