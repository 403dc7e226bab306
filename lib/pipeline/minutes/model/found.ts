import { z } from "zod";
import { TONES } from "@/lib/document/items";
import { findDeadlines } from "@/lib/language/deadlines";
import { languageOf } from "@/lib/language/language-of";
import { priorityIn } from "@/lib/language/marks";
import { PRIORITIES, STATUSES } from "@/lib/language/work";
import { evidenceOf, holdsNumber, involves, unsupportedNumbers, withSupport, wordsSharedWith } from "../../evidence";
import { type Finding, finding } from "../finding";
import { hedgesIn, SUGGESTED, UNCITED, UNRELATED, unsupported, unsupportedFigure } from "../flags";
import type { Line, Meeting } from "../meeting";
import { ownersOf } from "../owners";

export const FOUND_KINDS = ["task", "problem", "decision", "undo", ...TONES, ...STATUSES] as const;

const MOST_CITED = 6;
const MOST_LISTED = 4;

/**
 * Keys are single letters because every token of an answer is time that the user waits. The `meta` bounds only steer
 * a server that follows schemas, without which a small model counts line numbers up to its output cap.
 */
export const foundFields = {
  s: z
    .array(z.number())
    .meta({ minItems: 1, maxItems: MOST_CITED, items: { type: "integer" } })
    .optional(),
  t: z.string().optional(),
  d: z.string().optional(),
  o: z
    .array(z.string())
    .meta({ maxItems: 2 * MOST_LISTED })
    .optional(),
  p: z
    .string()
    .meta({ enum: PRIORITIES.flatMap((level) => [level, `${level}?`]) })
    .optional(),
  w: z.string().optional(),
  f: z.array(z.string()).meta({ maxItems: MOST_LISTED }).optional(),
};

export type Found = z.infer<z.ZodObject<typeof foundFields>> & {
  k: (typeof FOUND_KINDS)[number] | "topic" | "summary";
};

function kindOf(k: Found["k"]): Pick<Finding, "kind"> & Partial<Finding> {
  switch (k) {
    case "praise":
    case "criticism":
    case "advice":
      return { kind: "feedback", tone: k };
    case "done":
    case "in_progress":
    case "blocked":
    case "not_done":
      return { kind: "update", status: k };
    default:
      return { kind: k === "undo" ? "retraction" : k };
  }
}

const RELATIVE_DAY = /^(?:[这本下]+个?(?:周|星期|礼拜)[一二三四五六日天]|(?:next|this) \w+day)/i;

/** "Next Thursday" means nothing to next month's reader, so code adds the day. */
function withDays(text: string, when: Parameters<typeof findDeadlines>[1]): string {
  return findDeadlines(text, when).reduceRight((dated, { words, index, day }) => {
    const end = index + (words.match(RELATIVE_DAY)?.[0].length ?? 0);
    if (!day || end === index || /^\s?[（(）)]/.test(dated.slice(end))) return dated;
    return dated.slice(0, end) + (/^\w/.test(words) ? ` (${day})` : `（${day}）`) + dated.slice(end);
  }, text);
}

interface Setting {
  /** The prompt's lines, which `s` counts from 1. */
  lines: Line[];
  meeting: Meeting;
  origin: Finding["origin"];
  /** What the prompt gave besides its lines, from which a number or a name may rightly come. */
  given?: string;
  /** It corrects an item that has quotes already. */
  cited?: boolean;
}

/** Turns what a model says it found into a finding: code takes the quotes, computes the date and checks the rest. */
export function grounded(found: Found, { lines, meeting, origin, given = "", cited: isCited }: Setting): Finding {
  const { t = "", d = "", o = [], p = "", w = "", f = [] } = found;
  const kind = kindOf(found.k);
  const { owners, flags } = ownersOf(o.filter(Boolean), meeting, kind.tone ? "member" : "owners");
  let cited = lines.filter((_, at) => found.s?.includes(at + 1));
  const isSupported = (supports: (line: Line) => boolean) => {
    const enough = withSupport(cited, lines, supports);
    cited = enough ?? cited;
    return enough !== null;
  };
  const textsOf = ({ text, words, quoted }: Line) => [text, words, quoted?.text ?? ""];

  // An open task is often spoken of by other words than its title, and a translation shares none with its source.
  const isComparable =
    !(t && given.includes(t)) && languageOf(lines.map(({ words }) => words).join("\n")) === meeting.language;
  const shared = wordsSharedWith([t, d, ...f].join("\n"));
  const isOnTopic = () =>
    cited.some((line) => shared(textsOf(line).join("\n")) > 0) || isSupported(({ words }) => shared(words) > 1);
  if (isComparable && cited.length > 0 && (t || d) && !isOnTopic()) flags.push(UNRELATED);
  for (const number of unsupportedNumbers([t, d, ...f].join("\n"), [given, ...cited.flatMap(textsOf)])) {
    if (!isSupported(({ words }) => holdsNumber(words, number))) flags.push(unsupportedFigure(number));
  }
  for (const name of owners.filter((name) => !given.includes(name))) {
    if (!isSupported((line) => involves(line, name, meeting.names))) flags.push(unsupported(name, "owners"));
  }
  const levels = PRIORITIES.filter((level) => p.toUpperCase().includes(level));
  const priority = (levels.length === 1 && levels[0]) || null;
  if (
    priority &&
    (p.includes("?") ||
      !(given.toUpperCase().includes(priority) || isSupported(({ words }) => priorityIn(words) === priority)))
  )
    flags.push(SUGGESTED);

  const daysIn = (words: string, line?: Line) =>
    findDeadlines(words, { saidOn: line?.day ?? meeting.day, nextMeeting: meeting.nextMeeting }).map(({ day }) => day);
  const setsDeadline = (line: Line) =>
    line.words.includes(w) || daysIn(w, line).some((day) => day && daysIn(line.words, line).includes(day));
  if (w && !given.includes(w) && !isSupported(setsDeadline)) flags.push(unsupported(w, "due"));
  const due = w ? (daysIn(w, cited.findLast(setsDeadline) ?? cited.at(-1)).findLast(Boolean) ?? null) : null;

  const isPromise = found.k === "task" || found.k === "decision";
  const titled = ["task", "problem", "update", "topic"].includes(kind.kind);
  return finding({
    ...kind,
    origin,
    title: titled ? t.trim() : "",
    detail: titled
      ? d.trim()
      : withDays((d || t).trim(), { saidOn: cited.at(-1)?.day ?? meeting.day, nextMeeting: meeting.nextMeeting }),
    solutions: f.filter(Boolean),
    ...{ owners, priority, due, dueWords: w },
    evidence: evidenceOf(cited),
    flags: cited.length > 0 || isCited ? [...flags, ...(isPromise ? hedgesIn(cited) : [])] : [UNCITED],
  });
}
