import { priorityIn } from "@/lib/language/marks";
import { withGuessedHeadings } from "./headings";
import { namesLastWeek, namesWeek, sectionOf } from "./labels";
import { ASIDE, isHeading, type Line } from "./lines";
import { isSmallTalk } from "./prose";

export interface Node extends Line {
  children: Node[];
}

const MAX_DEPTH = 12;

const levelOf = ({ style }: Line): number => (style.startsWith("#") ? style.length : 0);
const isListItem = (line: Line): boolean => Boolean(line.style) && !isHeading(line) && !line.section;

/** A short line, or one that ends in a colon, may head the list that follows it. Any line heads what is indented. */
function canHead({ style, text, section, entry, indent }: Line, next: Line | undefined): boolean {
  if (entry || style === ASIDE) return false;
  const isTicked = !style && !section && /^[✅❌]/.test(text);
  if (isTicked && next?.checked !== undefined && next.indent <= indent) return false;
  const isShort = text.length < 30 && !/[。，.：:]/.test(text);
  return Boolean(style || section) || /[:：]$/.test(text) || isShort || (next?.indent ?? 0) > indent + 1;
}

/** How many of the open lines stay open above this one. */
function depthOf(line: Line, open: Node[], listGoesOn: boolean): number {
  const below = (fits: (node: Node) => boolean) => open.findLastIndex(fits) + 1;
  if (levelOf(line)) return below((node) => levelOf(node) > 0 && levelOf(node) < levelOf(line));
  if (line.style === "cell") return 0;
  if (line.entry || line.style === ASIDE || (!line.style && !line.section && isSmallTalk(line.text)))
    return below((node) => isHeading(node) || Boolean(node.section));
  const top = open.at(-1);
  if (top?.inline && top.piece.line === line.piece.line) return open.length;

  const isLabel = Boolean(line.section);
  const inItem =
    open.some((node) => isListItem(node) && node.indent < line.indent) ||
    (line.inline && listGoesOn && !namesWeek(line.text));
  const isPeer = (node: Node) =>
    node.style === line.style &&
    Math.abs(node.indent - line.indent) < 2 &&
    (line.style
      ? !node.section || isLabel || node.inline || isHeading(node) || (line.number ?? 0) > 1
      : Boolean(node.section) === isLabel);
  const peer = open.findLastIndex(isPeer);
  if (isLabel && !inItem) {
    const label = open.findLastIndex((node) => node.section && node.style === line.style);
    if (label >= 0) return label;
    if (line.style && peer >= 0) return peer;
    return below(
      (node) =>
        levelOf(node) > 0 ||
        (isHeading(node) && !isHeading(line)) ||
        (Boolean(line.style) && Boolean(node.section) && !isHeading(line) && !node.inline),
    );
  }
  const section = below((node) => Boolean(node.section) && !node.inline);
  if (peer >= 0 && !isLabel && (peer + 1 >= section || isHeading(line))) return peer;
  // Only numbered items go on in paragraphs that are not indented.
  if (!line.style) return below((node) => node.indent < line.indent || !isListItem(node) || node.number !== undefined);
  if (isHeading(line)) return below((node) => isHeading(node) || (Boolean(node.section) && !sectionOf(line.text)));
  const isEqual = (node: Node) => !node.style && node.text.length > 4 && priorityIn(node.text) && priorityIn(line.text);
  return below((node) => (node.indent <= line.indent || !isListItem(node)) && !isEqual(node));
}

/** An item may happen to be made of a label's words, such as 完成任务. A label has something under it. */
function isMereItem(line: Line, next: Line | undefined, open: Node[]): boolean {
  if (!line.section || line.inline || line.entry || namesWeek(line.text)) return false;
  if (!/^[-*+•·1(（]/.test(line.style) || isHeading(line)) return false;
  const nextIsPeer = next?.style === line.style && next.indent === line.indent && next.number !== 1;
  const inOtherSection = open.some((node) => node.section && node.style !== line.style);
  return inOtherSection && (nextIsPeer || (line.section !== "problems" && (!next || Boolean(next.section))));
}

/** A report written on Monday has last week and this week, and then this week is the plan. */
function withPlan(lines: Line[]): Line[] {
  const weeks = lines.filter(({ section, text, entry }) => section && !entry && namesWeek(text));
  if (lines.some(({ section }) => section === "next") || !weeks.some(({ text }) => namesLastWeek(text))) return lines;
  const plans = new Set(
    weeks.filter(({ section, text }) => section === "work" && !namesLastWeek(text) && !/进[展度]/.test(text)),
  );
  return lines.map((line) => (plans.has(line) ? { ...line, section: "next" } : line));
}

/** Nests lines by their headings, markers and indents. */
export function outlineOf(written: Line[]): Node[] {
  const lines = withGuessedHeadings(withPlan(written));
  const roots: Node[] = [];
  const open: Node[] = [];
  for (const [i, given] of lines.entries()) {
    const line = isMereItem(given, lines[i + 1], open) ? { ...given, section: undefined } : given;
    const ahead = line.inline
      ? lines.slice(i + 1, i + MAX_DEPTH).find((one) => one.number || (one.section && namesWeek(one.text)))
      : null;
    open.length = Math.min(depthOf(line, open, (ahead?.number ?? 0) > 1), MAX_DEPTH);
    const node = { ...line, children: [] };
    (open.at(-1)?.children ?? roots).push(node);
    if (canHead(line, lines[i + 1])) open.push(node);
  }
  return roots;
}
