import { fold } from "@/lib/language/fold";
import { plainText } from "../table";
import type { Piece, TextFile } from "../types";

const CHAPTERS = {
  facts: /^(?:会议(?:基本)?信息|meeting(?: info(?:rmation)?| details)?)$/,
  progress: /^(?:重点项目进展(?:情况)?(?:汇总)?|progress on key projects)$/,
  problems: /^(?:(?:重点项目|存在的?)?问题(?:[及与和]解决(?:方案|办法))|problems (?:and|&) solutions)$/,
  tasks:
    /^(?:下周(?:工作|任务)?(?:安排|计划)|(?:任务|工作)安排|待办(?:事项)?|行动项|(?:next week's )?tasks|action items)$/,
  members: /^(?:(?:组内)?成员工作进展|members' progress)$/,
  other: /^(?:工作内容|会议总结|摘要|议题|关键决策|work|summary|topics|key decisions)$/,
};

export type Chapter = keyof typeof CHAPTERS;

export interface Line {
  /** The line as it stands in the file. */
  piece: Piece;
  markdown: string;
  /** Without its heading or list mark, and without Markdown. */
  text: string;
  /** The level of a heading, or 0. */
  level: number;
  listed: boolean;
  /** The chapter of the last known heading. */
  chapter: Chapter | null;
  /** It is that heading. */
  opens: boolean;
  /** A heading of someone's own has come since. */
  beyond: boolean;
}

const MARK = /^(?:(#{1,6})(?:\s+|(?=\p{Script=Han}))|([-*+]\s+|[•·]\s*|\d{1,3}(?:[.)]\s+|[、．]\s*)))/u;
const NUMBERING = /^[^\p{L}\d]*(?:(?:[一二三四五六七八九十]|[ivx]+\b|\d+)[-、.) ]*){0,2}/u;

function escaped(line: string): string {
  const isRow = line.startsWith("| ");
  return line.replace(/\\\||<br>|[\\`*<[~]/g, (mark) => (isRow && mark.length > 1 ? mark : `\\${mark}`));
}

/** In a Word file every character is literal, except the bars and line breaks that its tables were written out with. */
export const markdownOf = ({ name, text }: TextFile): string =>
  /\.(?:docx|xlsx)$/i.test(name) ? text.split("\n").map(escaped).join("\n") : text;

function chapterNamed(text: string): Chapter | null {
  if (text.length > 60) return null;
  const name = fold(text)
    .replace(NUMBERING, "")
    .replace(/ ?(?:\(.*\))?:?$/, "");
  return (Object.keys(CHAPTERS) as Chapter[]).find((chapter) => CHAPTERS[chapter].test(name)) ?? null;
}

/** Every line of the file, blank ones too, with the chapter that it stands in. */
export function outlineOf(file: TextFile): Line[] {
  const written = file.text.split(/\r\n|[\r\n]/);
  const lines = markdownOf(file)
    .split(/\r\n|[\r\n]/)
    .map((source, i) => {
      const [mark = "", hashes = "", bullet] = MARK.exec(source.trim()) ?? [];
      const text = plainText(source.trim().slice(mark.length));
      const piece = { line: i + 1, text: written[i]?.trim() ?? "" };
      const named = /^[-*+•]/.test(mark) ? null : chapterNamed(text);
      return { piece, markdown: source, text, level: hashes.length, listed: Boolean(bullet), named };
    });
  // Among real headings, a list entry or a paragraph that happens to read "任务安排" is not one.
  const hasHeadings = lines.some(({ named, level }) => named && level);
  let open: { chapter: Chapter | null; level: number; beyond: boolean } = { chapter: null, level: 0, beyond: false };
  return lines.map(({ named, ...line }) => {
    const opens = named !== null && (line.level > 0 || !hasHeadings || /^\*\*.*\*\*$/.test(line.piece.text));
    if (opens) open = { chapter: named, level: line.level, beyond: false };
    else if (line.level > 0 && line.level <= open.level) open.beyond = true;
    return { ...line, chapter: open.chapter, beyond: open.beyond, opens };
  });
}

/** What follows `label：` at the start of a line, or null when the line has no such label. */
export function valueAfter(label: RegExp, { text }: Pick<Line, "text">): string | null {
  const colon = text.search(/[:：]/);
  return colon > 0 && label.test(fold(text.slice(0, colon)).trim()) ? text.slice(colon + 1).trim() : null;
}
