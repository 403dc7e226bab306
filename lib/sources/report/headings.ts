import { priorityIn, statusIn } from "@/lib/language/marks";
import { REPORT_TITLE } from "./authors";
import { type Section, sectionOf } from "./labels";
import { ASIDE, isHeading, type Line } from "./lines";
import { isSmallTalk } from "./prose";
import { leaningOf } from "./signs";

const MAX_HEADING = 16;
const MAX_ENGLISH_HEADING = 40;

function standsAsHeading(line: Line, previous: Line | undefined, next: Line | undefined): boolean {
  const { text, style, piece } = line;
  if (!next || next.section || line.section || line.entry || line.indent > 0) return false;
  if (text.length > (/\p{Script=Han}/u.test(text) ? MAX_HEADING : MAX_ENGLISH_HEADING)) return false;
  if (/[。，]|[:：]./.test(text) || priorityIn(text) || REPORT_TITLE.test(text) || isSmallTalk(text)) return false;
  if (style) return isHeading(line);
  const opensBlock = previous && piece.line - previous.piece.line > 1 && next.piece.line - piece.line < 2;
  return /[:：?？]$/.test(text) || next.number === 1 || Boolean(opensBlock && !statusIn(text));
}

/** By its wording unless its items say otherwise, and else by what most of its telling items are. */
function guessedSection(heading: Line, items: Line[]): Section | undefined {
  const leanings = items.flatMap(({ text, style }) => (style === ASIDE ? [] : (leaningOf(text) ?? [])));
  const most = (section: Section) => leanings.filter((one) => one === section).length > leanings.length / 2;
  const worded = sectionOf(heading.text);
  if (worded !== "next" && worded !== "problems")
    return worded ? undefined : (["next", "problems"] as const).find(most);
  const finished = items.filter(({ text, checked }) => checked || statusIn(text) === "done");
  return finished.length > items.length / 2 ? undefined : worded;
}

/** Marks the lines that stand as a section's heading does but have no usual label, and opens plans and problems there. */
export function withGuessedHeadings(lines: Line[]): Line[] {
  const heads = lines.map((line, i) => standsAsHeading(line, lines[i - 1], lines[i + 1]));
  let label: Line | undefined;
  return lines.map((line, i) => {
    if (line.section && !line.entry && !line.inline) label = line;
    // One that is dressed unlike the label above it, or follows it at once, only divides that section.
    const divides = label && (label === lines[i - 1] || (label.style !== line.style && !outranks(line, label)));
    if (!heads[i] || divides) return line;
    let end = i + 1;
    while (lines[end] && !heads[end] && !lines[end]?.section) end++;
    return { ...line, guessed: true, section: guessedSection(line, lines.slice(i + 1, end)) };
  });
}

const outranks = (line: Line, label: Line): boolean =>
  line.style.startsWith("#") ? !label.style.startsWith("#") || label.style > line.style : !line.style;
