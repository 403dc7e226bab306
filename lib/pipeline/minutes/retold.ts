import { STATUS_WORDS } from "@/lib/language/work";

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
