import { type Language, translator } from "@/lib/language/phrase";
import { sentencesOf } from "@/lib/language/sentences";
import { STATUS_WORDS } from "@/lib/language/work";
import type { Finding } from "./finding";

const GLANCE_LENGTH = { zh: 60, en: 180 };

const STATUS_WORD = new RegExp(
  `^(?:${Object.values(STATUS_WORDS).flat().join("|")})(?:$|[，。；：,.;:]\\s*|\\s*[（(]([^）)]*)[）)])`,
  "i",
);

const POINTER =
  /(?:具体|详情|原因|细节)?[详参]?见(?:[上下前后][文面表图方]?|问题\s?\d*)|如[上下][表图]?|(?:see|details) (?:above|below)/;
const FOR_THE_MEETING = /(?:想|希望|需要|请)?在?周?会上(?:再|一起)?(?:定|讨论|确认|对齐|说|聊)(?:一?下)?/;

/** Whole clauses only: "如下" that leads into a list, or a request that names its subject, stays. */
const ASIDE = new RegExp(
  `[，,；;。]\\s*(?:${POINTER.source}|${FOR_THE_MEETING.source})(?=$|[，,；;。.（(])|\\s?[（(](?:${POINTER.source})[）)]`,
  "gi",
);

/** A report's words without those that only make sense inside the report. */
export const withoutAsides = (text: string): string => text.replace(ASIDE, "").replace(/。。$/, "。");

/** A report's words on some work, for a place that shows its state already. */
export const retold = (text: string): string => withoutAsides(text.replace(STATUS_WORD, "$1"));

/** For a member's block. Of a long account it keeps the start and the end, which is where the outcome is told. */
export function briefly({ title, detail }: Pick<Finding, "title" | "detail">, language: Language): string {
  const [t, room] = [translator(language), GLANCE_LENGTH[language]];
  const sentences = sentencesOf(retold(detail), 3 * room).map((sentence) => sentence.trim());
  const last = sentences.pop() ?? "";
  let length = last.length;
  const opening = sentences.filter((one, at) => {
    length += one.length;
    return at === 0 || length <= room;
  });
  const stopped = opening.map((one) => (/[。；！？.;!?]$/.test(one) ? one : one + t("；", ";"))).join(t("", " "));
  const start = opening.length < sentences.length ? stopped.replace(/[。；.;]$/, t("……", " …")) : stopped;
  const text = [start, last.replace(/[；;]$/, "")].filter(Boolean).join(t("", " "));
  return !title || !text || text.startsWith(title) ? text || title : title + t("：", ": ") + text;
}
