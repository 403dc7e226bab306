import { fold } from "@/lib/language/fold";
import { statusIn } from "@/lib/language/marks";
import { plainText } from "../table";
import type { Piece, ReportEntry } from "../types";
import { labelOf, namesWeek, type Section, sectionOf } from "./labels";

/** One step of a report's outline: a line of the file, or a part of a line or of a table's row. */
export interface Line {
  piece: Piece;
  /** Plain, and without its marker. */
  text: string;
  /** What equals have in common: `##`, `-`, `1.`, `一、`, `【`, `**`; empty for a paragraph. */
  style: string;
  indent: number;
  /** Its place in a numbered list. */
  number?: number;
  checked?: boolean;
  /** Set when the words are a section's usual label. */
  section?: Section;
  /** The label of a line that went on after it: 下周计划：压测. */
  inline?: boolean;
  /** Set when a table says whose it is. */
  author?: string;
  /** Set for a row of a table of work, whose fields come from its columns. */
  entry?: ReportEntry;
  /** Whom that row names as responsible. */
  owner?: string;
  /** Set for a heading or a row whose meaning is not known, but at best inferred. */
  guessed?: boolean;
}

/** The style of what can be no item: code, pictures, rows of data. */
export const ASIDE = "aside";

const MARKER =
  /^(?:#{1,6}(?:\s+|(?=\p{Script=Han}))|[-*+]\s+|-(?=\p{Script=Han}|\[)|[•·●○■▪▫◆◇◦▶►▸➢➤→–\uf0b7🔸🔹🔶🔷👉]\ufe0f?\s*|[(（][甲乙丙丁戊己庚辛a-h][)）]\s*|[甲乙丙丁戊己庚辛]、\s*|\d\d?(?:\.\d\d?)+\s+(?=[^前号日版\s])(?<=^[1-6]\.\d\s+)|\d\d?(?:[.．](?!\d)|[、)）])\s*|[(（](?:\d\d?|[一二三四五六七八九十])[)）]\s*|[一二三四五六七八九十]{1,2}[、.．]\s*|[①-⑳]\s*|[a-h][.)]\s+|\d\ufe0f?\u20e3\s*)/u;
/** A picture, a comment, a line struck out, or the date under a signature. */
const NO_ITEM =
  /^(?:!\[|<img|<!--|(?:[-*] |\d\. )?~~[^~]+~~$|(?:日期[:：] ?)?(?:20\d\d ?[年./-][\d月日./ -]{3,10}|\d\d? ?月 ?\d\d? ?[日号])$)/;
const QUESTION_OR_ANSWER = /^(?:[QA问答]\d?)[:：]\s*/;
const EMOJI = /^(?:\p{Extended_Pictographic}|\ufe0f|\s){1,8}/u;
const BOX = /^(?:\[[ xX✓√/-]?\]|[☐□▢⬜🔲☑☒]\ufe0f?)\s*/u;
const LABELLED = /^(?:([^:：]{1,40})[:：]|[【[]([^】\]]{1,20})[】\]][:：]?|(\S{4,10})\s)\s*(\S.*)$/s;
/** Under an item, these name its fields rather than a section of the report. */
const FIELD = /^(?:当前|目前)?(?:进[展度]|完成(?:情况)?|成果|结果|产出|progress|notes?)$/;

const styleOf = (marker: string): string =>
  marker
    .trim()
    .replace(/\d+|[①-⑳]/g, "1")
    .replace(/[一二三四五六七八九十]+/, "一")
    .replace(/[a-h甲乙丙丁戊己庚辛]/, "a")
    .replace(/^1[.．、]$/, "1.");

export const isHeading = ({ style }: Line): boolean => /^(?:#|【|\*\*|\(?（?一)/.test(style);

function dressOf(written: string): string {
  const words = written.replace(EMOJI, "");
  if (/^\*\*[^*]+\*\*[:：]?$/.test(words)) return "**";
  if (/^【[^】]+】[:：]?$/.test(words)) return "【";
  // A tag such as [done] opens an item as a bullet does.
  return /^\[ ?[a-z]{2,8} ?\] ?[^(\s]/i.test(words) ? "-" : "";
}

function lineOf(piece: Piece, raw: string): Line {
  const indent = raw.slice(0, raw.length - raw.trimStart().length).replace(/[\t\u3000]/g, "  ").length;
  const content = raw.trim().replace(/^>\s*/, "");
  const marker = MARKER.exec(content.replace(/[０-９]/g, fold))?.[0] ?? "";
  const rest = content.slice(marker.length);
  const box = BOX.exec(rest);
  const plain = plainText(rest.slice(box?.[0].length));
  // A heading or a bold line may be numbered as well.
  const text = !marker || marker.startsWith("#") ? plain.replace(QUESTION_OR_ANSWER, "").replace(MARKER, "") : plain;
  const line: Line = { piece, text, style: styleOf(marker) || (box ? "-" : dressOf(rest)), indent };
  if (/\d/.test(marker)) line.number = Number(/\d+/.exec(marker));
  if (box) line.checked = /[xX✓√☑☒]/.test(box[0]);
  return line;
}

/** The words themselves where they stand verbatim in the piece, and else all of it. */
export const narrowed = (piece: Piece, text: string): Piece => (piece.text.includes(text) ? { ...piece, text } : piece);

const FIRST_MARK = /^(?:[(（]?1(?:[、)）]|\.(?!\d))|①|[(（][一甲a][)）])/;
const LATER_MARK =
  /(?<=[\s;；。，])(?=[(（]?\d\d?(?:[、)）]|\.(?!\d)))|(?=[②-⑳]|[(（][二三四五六七八九乙丙丁戊己庚辛b-h][)）])/;

/** 1. 导出 2. 压测 on one line is a list. */
const itemsOf = (text: string): string[] =>
  FIRST_MARK.test(text) ? text.split(LATER_MARK).map((item) => item.trim()) : [text];

/** What follows a label, as lines below it. */
function contentOf(label: Line, content: string): Line[] {
  const listed = itemsOf(content);
  const items = listed.length > 1 ? listed : content.split(/[;；]\s*/).filter(Boolean);
  return items.flatMap((item) => {
    const line = { ...lineOf(narrowed(label.piece, item), item), indent: label.indent };
    return /^下周.{0,4}[:：][^:：]+$/.test(item) ? withLabel({ ...line, style: label.style }) : line;
  });
}

/** A short line that ends in a colon opens problems or plans in any wording. */
function announced({ text, style }: Line): Section | null {
  const section = /^(?:\*\*)?$/.test(style) && /^.{1,12}[:：]$/.test(text) ? sectionOf(text) : null;
  return section === "problems" || (section === "next" && namesWeek(text)) ? section : null;
}

function withLabel(line: Line): Line[] {
  if (line.checked !== undefined) return [line];
  const [, colon, bracket, spaced, content = ""] = LABELLED.exec(line.text) ?? [];
  const label = colon ?? bracket ?? (/^[本下上]周/.test(spaced ?? "") ? spaced : "") ?? "";
  const whole = labelOf(line.text) ?? announced(line);
  const section = FIELD.test(fold(label)) ? null : labelOf(label);
  const onlyDates = !/[^\d\s周年月日:：~～()（）./–—-]/.test(content);
  if (whole && (!colon || onlyDates) && !/[。，]/.test(line.text) && !(colon && FIELD.test(colon)))
    return [{ ...line, section: whole }];
  const worded = colon && !section && !line.style && colon.length < 9 && !statusIn(content) ? sectionOf(colon) : null;
  if (worded === "next")
    return [{ ...line, text: label, section: worded, inline: true, guessed: true }, ...contentOf(line, content)];
  // 【已完成】导出 tags one item; it does not open a list.
  if (!section || (bracket && !/周|週/.test(bracket) && /done|doing/.test(section))) return [line];
  return [{ ...line, text: label, section, inline: true }, ...contentOf(line, content)];
}

const NEXT_LABEL = /(?<=[。；])(?=([^:：。，；]{2,10})[:：])/g;

/** A whole report may be one paragraph: 本周工作：…。下周计划：…。 */
function sectionsOf(text: string): string[] {
  if (!namesWeek(text.slice(0, 4))) return [text];
  const starts = [
    0,
    ...[...text.matchAll(NEXT_LABEL)].flatMap(({ 1: label = "", index }) =>
      labelOf(label) && !FIELD.test(label) ? index : [],
    ),
  ];
  return starts.map((start, at) => text.slice(start, starts[at + 1]));
}

/** Reads a line of the file, or of a cell that `piece` holds. */
export function linesOf(piece: Piece, raw: string): Line[] {
  if (!/[\p{L}\d]/u.test(raw)) return [];
  if (NO_ITEM.test(raw.trim())) return [{ piece, text: piece.text, style: ASIDE, indent: 0 }];
  const sections = sectionsOf(raw.trim());
  if (sections.length > 1) return sections.flatMap((part) => linesOf(narrowed(piece, part), part));
  const line = lineOf(piece, raw);
  const apart = (parts: string[]) =>
    parts.map((part) => ({ ...lineOf(narrowed(piece, part), part), indent: line.indent }));
  const items = itemsOf(raw.trim().replace(QUESTION_OR_ANSWER, ""));
  if (items.length > 1) return apart(items);
  const labelled = withLabel(line);
  const [, lead = "", rest = ""] = /^([^:：]{1,16}[:：])\s*(.+)/.exec(line.text) ?? [];
  const leadsList = labelled.length < 2 && !line.style && itemsOf(rest).length > 1;
  return leadsList ? apart([lead, ...itemsOf(rest)]) : labelled;
}
