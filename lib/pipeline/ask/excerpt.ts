import { fold } from "@/lib/language/fold";

const LEAD_IN = 20;

/** The text from a little before its first match, cut into the parts that match and those between. */
export function excerptOf(text: string, words: string[]): { at: number; part: string; marked: boolean }[] {
  const escaped = words.map((word) => fold(word).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const matches = escaped.length > 0 ? [...fold(text).matchAll(new RegExp(escaped.join("|"), "g"))] : [];
  const lead = [...text.slice(0, matches[0]?.index ?? 0)];
  let from = lead.length > 2 * LEAD_IN ? lead.slice(0, -LEAD_IN).join("").length : 0;
  const parts = from > 0 ? [{ at: 0, part: "…", marked: false }] : [];
  for (const { index, 0: word } of matches) {
    parts.push({ at: from, part: text.slice(from, index), marked: false });
    from = index + word.length;
    parts.push({ at: index, part: text.slice(index, from), marked: true });
  }
  return [...parts, { at: from, part: text.slice(from), marked: false }];
}
