import { priorityIn, statusIn } from "@/lib/language/marks";
import { REPORT_TITLE } from "./authors";
import { type Section, sectionOf } from "./labels";
import { ASIDE, isHeading, type Line } from "./lines";
import { isSmallTalk } from "./prose";
import { leaningOf } from "./signs";

const MAX_HEADING = 16;
const MAX_ENGLISH_HEADING = 40;

/** Short words that give no priority and make no sentence. */
export const readsAsName = (text: string): boolean =>
  text.length <= (/\p{Script=Han}/u.test(text) ? MAX_HEADING : MAX_ENGLISH_HEADING) &&
  !/[。，]|[:：]./.test(text) &&
  !priorityIn(text);

function standsAsHeading(line: Line, previous: Line | undefined, next: Line | undefined): boolean {
  const { text, style, piece } = line;
  if (!next || next.section || line.section || line.entry || line.indent > 0) return false;
  if (!readsAsName(text) || REPORT_TITLE.test(text) || isSmallTalk(text)) return false;
  if (style) return isHeading(line);
  const partsBullets = previous?.style === next.style && next.style && !next.number;
  const opensBlock = previous && piece.line - previous.piece.line > 1 && next.piece.line - piece.line < 2;
  const opens = opensBlock || partsBullets || next.style === "row";
  return /[:：?？]$/.test(text) || next.number === 1 || Boolean(opens && !statusIn(text));
}

/** A table's row with a day to be done by, and no word of how far it has got, is a plan. */
function leaningOfItem({ text, entry }: Line): Section | null {
  if (entry?.dueWords) return entry.status ? "work" : "next";
  return leaningOf(text);
}

/** By its wording unless its items say otherwise, and else by what most of its telling items are. */
function guessedSection(worded: Section | null, items: Line[]): Section | undefined {
  const leanings = items.flatMap((item) => (item.style === ASIDE ? [] : (leaningOfItem(item) ?? [])));
  const most = (section: Section) => leanings.filter((one) => one === section).length > leanings.length / 2;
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
    if (!heads[i] || (label && label === lines[i - 1])) return line;
    let end = i + 1;
    while (lines[end] && !heads[end] && !lines[end]?.section) end++;
    // One that is dressed below the label above it is likelier a project's name, so only its items can tell otherwise.
    const divides = label && label.style !== line.style && !outranks(line, label);
    const section = guessedSection(divides ? null : sectionOf(line.text), lines.slice(i + 1, end));
    return divides && !section ? line : { ...line, guessed: true, section };
  });
}

const outranks = (line: Line, label: Line): boolean =>
  line.style.startsWith("#") ? !label.style.startsWith("#") || label.style > line.style : !line.style;
