import { fold, pattern } from "@/lib/language/fold";
import { looksLikeName } from "@/lib/language/name-shape";
import { type Line, linesOf, narrowed } from "./lines";

export const AUTHOR_LABEL =
  "姓 {0,4}名|名字|(?:汇报|报告|填[报写表]|提交|撰写|发件)人|作者|name|author|from|reporter|(?:prepared|submitted) by";

export const REPORT_TITLE =
  /[周週双雙日月][报報]|工作(?:汇报|匯報|总结|總結|小结)|weekly|status (?:report|update)|progress report|week(?:ly)?[ _-]?report|snippets/i;

const STATED = new RegExp(
  `(?:^|[\\s|,;【])(?:${AUTHOR_LABEL})(?:】:?| ?:) *@?(\\p{Script=Han}(?: {1,2}\\p{Script=Han}(?![\\p{L}:])|[\\p{Script=Han}·]{1,5})|[a-z][\\p{Script=Latin}.'-]*(?: [\\p{Script=Latin}.'-]+(?![a-z:])){0,2})`,
  "du",
);
const ALONE = new RegExp(`^【?(?:${AUTHOR_LABEL})】?:?$`);

/** What stands around a name in a title or a file's name. */
const AROUND_NAME = pattern("gi")`
  的?(?:个人|個人|本[周週]|每[周週]|成员|工作|实习|项目|学习)*(?:[双雙]?[周週日月][报報]|工作(?:汇报|匯報|总结|總結|小结)|[周週](?:总结|總結)|本[周週](?:工作|总结|进展)).{0,1}?(?:[与及]下周计划)?
  |第.{1,3}[周週期]|\d+ ?[年月日号]?|副本|最终版|['’]s\b|(?:weekly|week|status|progress|reports?|updates?|snippets)(?![a-z])|(?<![a-z])(?:w|wk|cw|by|for|of|from)(?![a-z])
  |\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? (?=\d)`;

const partsOf = (title: string): string[] =>
  title
    .replace(AROUND_NAME, "|")
    .split(/[^\p{L} .'’-]|(?<![a-z])[ .-]|[ .-](?![a-z])/iu)
    .map((part) => part.trim())
    .filter(Boolean);

const nameIn = (title: string): string | null => {
  const names = partsOf(title)
    .map((part) => part.replace(/^.{2,6}[组部](?=.{2,3}$)/, ""))
    .filter(looksLikeName);
  return names.find((name) => /\p{Script=Han}/u.test(name)) ?? names[0] ?? null;
};

/** The name in a file's name, or else in the nearest of its folders. */
export function authorOfPath(path: string): string | null {
  const steps = path
    .replace(/\.\w{1,8}$/, "")
    .split(/[\\/]/)
    .reverse()
    .slice(0, 3)
    .filter((step) => step.length < 200);
  const spaced = steps.map((step) => step.replace(/(?<=[a-z])_(?=[a-z])/gi, " "));
  // Account names are in lower case, as in linlan/week5/周报.md.
  const isOnlyTitled = REPORT_TITLE.test(spaced[0] ?? "") && partsOf(spaced[0] ?? "").length === 0;
  const accounts = spaced.flatMap((step, i) =>
    REPORT_TITLE.test(step) || (i > 0 && isOnlyTitled) ? partsOf(step) : [],
  );
  const isAccount = (part: string) =>
    /^[a-z][a-z .-]{2,}$/.test(part) &&
    looksLikeName(part.replace(/[.-]/g, " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase()));
  return spaced.map(nameIn).find(Boolean) ?? accounts.find(isAccount) ?? null;
}

const MAX_TITLE = 100;
const SIGN_OFF =
  /^(?:以上.{0,12}|谢谢|祝好|此致|敬礼|thanks|thank you|best|cheers|(?:best |kind )?regards)[,，。！!]?$/i;

/** The author whom a line names outright: 姓名：林岚, 林岚的周报, or the line under a 姓名 heading. */
function statedAuthor(line: Line, previous: Line | undefined, opens: boolean): string | null {
  if (line.text.length > MAX_TITLE || line.author) return null;
  if (previous && ALONE.test(fold(previous.text)))
    return line.section ? null : line.text.replace(/[(（].*/, "").trim() || null;
  // A role or a group may stand before a signature.
  const signed = line.text.replace(/^\p{Script=Han}{2,6}\s+(?=\p{Script=Han}+$)/u, "");
  if (previous && SIGN_OFF.test(previous.text) && looksLikeName(signed)) return signed;
  const [start, end] = STATED.exec(fold(line.text))?.indices?.[1] ?? [];
  if (start !== undefined && (opens || /^[^a-z]|^(?:name|author)/i.test(line.text)))
    return line.text.slice(start, end).replace(/(?<=\p{Script=Han}) +/u, "");
  return opens && REPORT_TITLE.test(line.text) && !/[。，]/.test(line.text) ? nameIn(line.text) : null;
}

const ROLE_OR_TIME = /^(?:.{1,5}[组部端]|.{1,2}月份?|(?:周|星期).|[上下中]午|[早晚夜][上间]?)$/;

/** A name on a line of its own, perhaps with dates or a role. */
function bareName({ text, style, section, checked, entry }: Line): string | null {
  if (text.length > MAX_TITLE / 2 || section || entry || checked !== undefined || /[:：] ?\S/.test(text)) return null;
  const [name = "", ...rest] = partsOf(text.replace(/[(（][^()（）]*[)）]/, ""));
  // After a slash or a bar, a short word is the author's role, whatever the team calls it.
  const hasRole = /^\p{Script=Han}{2,3} ?[/|｜] ?\p{Script=Han}{2,4}(?![\p{L}])/u.test(text) && !style;
  return looksLikeName(name) && rest.slice(Number(hasRole)).every((part) => ROLE_OR_TIME.test(part)) ? name : null;
}

/** For each line, the author that it names without saying so. A project may look like a name, so place counts too. */
function unlabelledNames(lines: Line[], isHead: (i: number) => boolean): (string | null)[] {
  const bare = lines.map((line, i) => (line.author || !lines[i + 1] ? null : bareName(line)));
  const dressOf = (line: Line | undefined) => line && line.style + line.indent;
  const dress = dressOf(lines[bare.findIndex(Boolean)]);
  const peers = lines.map((line, i) => {
    if (dressOf(line) !== dress || line.section) return null;
    const opensReport =
      Boolean(lines[i + 1]?.section) && (line.style !== "-" || (lines[i + 1]?.indent ?? 0) > line.indent);
    // A name with a rare surname shows itself by standing just as the others do.
    if (opensReport && line.style)
      return bare[i] ?? /^【?([\p{Script=Han}·]{2,9})】?[:：]?$/u.exec(line.text)?.[1] ?? null;
    return /\p{Script=Han}/u.test(bare[i] ?? "") || (opensReport && (isHead(i) || line.text.endsWith(":")))
      ? (bare[i] ?? null)
      : null;
  });
  if (new Set(peers.filter((name, i) => name && bare[i])).size > 1) return peers;
  const opensLetter = /[:：]$/.test(lines[0]?.text ?? "");
  const only = bare.findIndex((name, i) => name && isHead(i) && ((i === 0 && !opensLetter) || lines[i + 1]?.section));
  return bare.map((name, i) => (i === only ? name : null));
}

/** 林岚：修复导出 becomes two lines, where several people's lines begin so. */
function withNamesApart(lines: Line[]): Line[] {
  const opening = (line: Line) => {
    const [, name = "", rest = ""] = /^@?(\p{Script=Han}{2,4})(?:[:：]|\s(?=本周))\s*(\S.*)/su.exec(line.text) ?? [];
    return !line.entry && looksLikeName(name) ? { name, rest } : null;
  };
  if (new Set(lines.flatMap((line) => opening(line)?.name ?? [])).size < 2) return lines;
  return lines.flatMap((line) => {
    const { name, rest = "" } = opening(line) ?? {};
    return name ? [{ ...line, text: name }, ...linesOf(narrowed(line.piece, rest), rest)] : line;
  });
}

/** Work that a table gives to somebody else is theirs, whoever wrote it down. */
function otherOwner({ owner = "" }: Line, author: string | null | undefined): string | undefined {
  if (author && owner.includes(author)) return undefined;
  return owner
    .split(/[、，,/&@]/)
    .map((name) => name.trim())
    .find(looksLikeName);
}

/** Lines that are read as one outline. Each knows its author, if the text names one. */
export type Part = Line[];

/** Gives each line its author and takes out the lines that only name one. Each person's own report is a part. */
export function byAuthor(all: Line[], named: string | null): Part[] {
  const lines = withNamesApart(all);
  const firstSection = lines.findIndex((line) => line.section || line.entry);
  const isHead = (i: number) => i < (firstSection < 0 ? 3 : firstSection);
  const opensSections = (i: number) =>
    lines.slice(i + 1, i + 3).some((line) => line.section) && !lines[i]?.number && lines[i]?.style !== "-";
  const stated = lines.map((line, i) => statedAuthor(line, lines[i - 1], isHead(i) || opensSections(i)));
  const full = stated.find(Boolean);
  // A mail is signed with the first name alone.
  const names = full
    ? stated.map((name) => (full.startsWith(`${name} `) ? full : name))
    : unlabelledNames(lines, isHead);
  const first = names.findIndex(Boolean);
  const alone = new Set(names.filter(Boolean)).size === 1;
  const personFirst = !alone && (firstSection < 0 || first < firstSection);

  const parts: Part[] = [[]];
  let author = alone ? names[first] : null;
  for (const [i, line] of lines.entries()) {
    if (names[i] && personFirst) parts.push([]);
    // Under a heading of its own, what follows belongs to nobody until the next name.
    if (line.section && !alone && !personFirst && !line.inline) author = null;
    author = names[i] ?? author;
    const owner = line.author ?? otherOwner(line, author ?? named) ?? author;
    if (!names[i] && !ALONE.test(fold(line.text))) parts.at(-1)?.push(owner ? { ...line, author: owner } : line);
  }
  return parts;
}
