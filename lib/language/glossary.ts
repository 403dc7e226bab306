import type { GlossaryEntry } from "./person";

/** Latin words match only whole: "rag" is not in "storage". */
function wholeWords(words: string): string {
  const literal = words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return `${/^[a-z\d]/.test(words) ? "(?<![a-z\\d])" : ""}${literal}${/[a-z\d]$/.test(words) ? "(?![a-z\\d])" : ""}`;
}

/** Writes misheard terms as they should be: in one pass, the longest first, and leaving right ones as they are. */
export function applyGlossary(text: string, entries: GlossaryEntry[]): string {
  const keyOf = (words: string) => words.trim().toLowerCase();
  const terms = new Map<string, string | null>(entries.map(({ term }) => [keyOf(term), null]));
  for (const { heard, term } of entries) terms.set(keyOf(heard), term);
  const keys = [...terms.keys()].filter(Boolean).sort((a, b) => b.length - a.length);
  if (!keys.length) return text;
  return text.replace(new RegExp(keys.map(wholeWords).join("|"), "gi"), (heard) => terms.get(keyOf(heard)) ?? heard);
}
