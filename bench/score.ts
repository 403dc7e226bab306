// Scores the document that `jiyao generate --json` prints against a folder's labels.
//
// p0, tasks, problems, decisions, feedback   F1 over items, paired one to one by cited lines and words
// status, owners, due, priority, kind        share right among the paired items
// traps     cancelled, reversed or joking statements reported as real
// cited     share of items with evidence, all of it found verbatim on the lines it names
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Evidence } from "@/lib/document/items";
import { pairUp } from "@/lib/pipeline/minutes/same-work";

/** Citing half the meeting earns nothing. */
const MAX_CITED_LINES = 12;
/** Of the shorter text's character pairs. */
const MIN_SHARED_WORDING = 0.2;
const SECTIONS = ["p0", "tasks", "problems", "decisions", "feedback"] as const;

type Section = (typeof SECTIONS)[number];
type Graded = "status" | "kind" | "owners" | "due" | "priority";
type Facts = { date: string | null; number: number | null; attendees: string[] };
type Shared = { [Key in Exclude<Graded, "owners">]?: string | null } & {
  owners?: string[];
  member?: string;
  text?: string;
};
type Entry = Shared & { title?: string; goal?: string; description?: string; evidence: Evidence[] };
type Label = Shared & { match?: string[]; lines?: number[] };
type Gold = Partial<Record<Section | "actions", Label[]>> & {
  meeting?: Facts;
  must_not?: { section: Section; lines: number[] }[];
};
type Cited = Entry & { at: number[] };

export type Minutes = Record<Section, Entry[]> & { meeting: Facts };

/** So many right out of so many, for one figure. A `note` says what was wrong. */
export interface Mark {
  figure: string;
  right: number;
  outOf: number;
  note?: string;
}

const squeeze = (text = "") => text.replace(/\s/g, "").toLowerCase();
const sameSet = (a: string[] = [], b: string[] = []) => a.toSorted().join() === b.toSorted().join();
const nameOf = (entry: Entry) => entry.title ?? entry.text;

function readTexts(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => /\.(txt|md)$/.test(path));
  const texts = new Map(paths.map((path) => [basename(path), readFileSync(join(folder, path), "utf8").split(/\r?\n/)]));
  return { texts, transcript: basename(paths.find((path) => /本周会议转写|^transcript/.test(path)) ?? "") };
}

type Texts = ReturnType<typeof readTexts>;

function citedLines({ evidence }: Entry, { texts, transcript }: Texts): number[] {
  const numbers = evidence
    .filter(({ source }) => basename(source) === transcript)
    .flatMap(({ lines: [from, to] }) => Array.from({ length: to - from + 1 }, (_, i) => from + i));
  return [...new Set(numbers)].filter((n) => texts.get(transcript)?.[n - 1]?.trim()).slice(0, MAX_CITED_LINES);
}

function isCited({ evidence }: Entry, { texts }: Texts): boolean {
  const holds = ({ source, lines: [from, to], quote }: Evidence) => {
    const text = texts.get(basename(source)) ?? [];
    const quoted = squeeze(quote);
    return to - from < MAX_CITED_LINES && quoted !== "" && squeeze(text.slice(from - 1, to).join("")).includes(quoted);
  };
  return evidence.length > 0 && evidence.every(holds);
}

function sharesWording(a: string | undefined, b: string): boolean {
  const pairsOf = (text: string) => new Set([...text].slice(1).map((_, i) => text.slice(i, i + 2)));
  const [left, right] = [pairsOf(squeeze(a)), pairsOf(squeeze(b))];
  const shared = [...left].filter((pair) => right.has(pair)).length;
  return shared >= Math.max(2, MIN_SHARED_WORDING * Math.min(left.size, right.size));
}

/** How well an entry answers a label: 0 for not at all. Cited lines alone are not enough; the words must agree too. */
function fitOf(label: Label, entry: Cited): number {
  if (label.member && label.member !== entry.member) return 0;
  const names = (text?: string) => label.match?.some((word) => squeeze(text).includes(squeeze(word)));
  const named = names(entry.title) ? 3 : Number(Boolean(names(entry.goal ?? entry.description)));
  const wording = [entry.title, entry.goal, entry.description, entry.text].join("");
  const { lines = [] } = label;
  const shared = lines.filter((n) => entry.at.includes(n)).length;
  const cited = shared && (named || sharesWording(label.text, wording)) ? 2 + shared / lines.length : 0;
  return named + cited && named + cited + (sameSet(label.owners, entry.owners) ? 0.5 : 0);
}

function fieldMarks(section: Section, label: Label, entry: Entry): Mark[] {
  const owned = Boolean(label.owners);
  const applies: [Graded, boolean][] = [
    ["status", section === "p0"],
    ["kind", section === "feedback"],
    ["owners", section !== "problems" && owned],
    ["due", section === "tasks" && owned],
    ["priority", section === "tasks" && owned && Boolean(label.priority)],
  ];
  return applies.flatMap(([figure, graded]) => {
    if (!graded) return [];
    const right = figure === "owners" ? sameSet(label.owners, entry.owners) : label[figure] === entry[figure];
    const note = `${figure} of ${nameOf(entry)}: ${entry[figure]}, expected ${label[figure]}`;
    return { figure, right: Number(right), outOf: 1, ...(!right && { note }) };
  });
}

function sectionMarks(section: Section, given: Label[], entries: Cited[], traps: number[]): Mark[] {
  const labels = given.filter(({ match, lines }) => match || lines?.length);
  const pairs = pairUp(labels, entries, fitOf);
  const missed = labels.filter((label) => !pairs.some(([paired]) => paired === label));
  const extras = entries.filter((entry) => !pairs.some(([, paired]) => paired === entry));
  const trapped = extras.filter(({ at }) => at.some((n) => traps.includes(n)));
  return [
    { figure: section, right: 2 * pairs.length, outOf: 2 * pairs.length },
    ...pairs.flatMap(([label, entry]) => fieldMarks(section, label, entry)),
    ...missed.map(({ text, match }) => ({ figure: section, right: 0, outOf: 1, note: `missed ${text ?? match}` })),
    ...extras.map((entry) => ({ figure: section, right: 0, outOf: 1, note: `extra ${nameOf(entry)}` })),
    ...trapped.map((entry) => ({ figure: "traps", right: 0, outOf: 1, note: `fell for ${nameOf(entry)}` })),
  ];
}

function meetingMarks({ date, number, attendees }: Facts, gold: Facts): Mark {
  const right = [date === gold.date, number === gold.number, sameSet(attendees, gold.attendees)];
  return { figure: "meeting", right: right.filter(Boolean).length, outOf: right.length };
}

export function marksFor(minutes: Minutes, folder: string): Mark[] {
  const gold: Gold = JSON.parse(readFileSync(join(folder, "gold.json"), "utf8"));
  const texts = readTexts(folder);
  const marks = SECTIONS.flatMap((section) => {
    const entries = minutes[section].map((entry) => ({ ...entry, at: citedLines(entry, texts) }));
    const labels = gold[section] ?? (section === "tasks" ? gold.actions : undefined);
    const traps = gold.must_not?.flatMap((trap) => (trap.section === section ? trap.lines : [])) ?? [];
    return [
      ...entries.map((entry) => ({ figure: "cited", right: Number(isCited(entry, texts)), outOf: 1 })),
      ...(labels ? sectionMarks(section, labels, entries, traps) : []),
    ];
  });
  return gold.meeting ? [meetingMarks(minutes.meeting, gold.meeting), ...marks] : marks;
}

/** Each figure over all the marks given. `traps` is a count; the rest are shares. */
export function figuresOf(marks: Mark[]): Record<string, number> {
  const total = (figure: string, of: "right" | "outOf") =>
    marks.reduce((sum, mark) => sum + (mark.figure === figure ? mark[of] : 0), 0);
  const figures = [...new Set(marks.map(({ figure }) => figure))].filter((figure) => total(figure, "outOf") > 0);
  const shares = figures.map((figure) => [figure, total(figure, "right") / total(figure, "outOf")]);
  return { ...Object.fromEntries(shares), traps: total("traps", "outOf") };
}
