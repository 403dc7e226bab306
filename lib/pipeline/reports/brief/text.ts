import type { Edited } from "@/lib/document/edits";
import { flaggedOf } from "@/lib/document/review";
import { type Language, translator } from "@/lib/language/phrase";
import { withoutStop } from "../cues";

/** In characters besides spaces. English takes about three times as many to say the same. */
export const LENGTHS: Record<Language, { least: number; most: number }> = {
  zh: { least: 80, most: 120 },
  en: { least: 240, most: 360 },
};

export function textOf(sentences: string[], language: Language): string {
  const t = translator(language);
  const lines = sentences.map((sentence, at) => `${at + 1}. ${withoutStop(sentence)}${t("。", ".")}`);
  return [t("本周进展：", "Progress this week:"), ...lines].join("\n");
}

export const lengthOf = (sentences: string[], language: Language): number =>
  [...textOf(sentences, language).replace(/\s/g, "")].length;

/** A sentence that is in doubt stays out until a person has edited or confirmed it. */
export const sureSentences = ({ items }: Edited): string[] =>
  items.flatMap((item) => (flaggedOf(item).length === 0 && item.fields.text?.trim()) || []);

export const briefText = (content: Edited): string => textOf(sureSentences(content), content.language);

export const briefLength = (content: Edited): number => lengthOf(sureSentences(content), content.language);
