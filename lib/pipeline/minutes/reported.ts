import { findDeadlines } from "@/lib/language/deadlines";
import { fold, pattern } from "@/lib/language/fold";
import { applyGlossary } from "@/lib/language/glossary";
import { likeness, termsOf } from "@/lib/language/likeness";
import { statusIn } from "@/lib/language/marks";
import type { Status } from "@/lib/language/work";
import type { Piece, Report, ReportEntry } from "@/lib/sources/types";
import { quotesOf } from "../evidence";
import { carriedFindings } from "./carried";
import { type Finding, finding, ofKind, textOf } from "./finding";
import { unsureName } from "./flags";
import { type Line, linesOf, type Meeting } from "./meeting";
import { sameWork } from "./same-work";
import type { FiledReport } from "./sources";

const FINISHING = /^ ?(?:完成|上线|交付|[做写改]完)(?!了)/;

/** In "3/20 完成" only the calendar tells a target from a fact. */
function targetOf({ title, detail }: ReportEntry, { day, nextMeeting }: Meeting): string | undefined {
  const text = `${title} ${detail}`;
  return findDeadlines(text, { saidOn: day, nextMeeting }).find(
    ({ words, index, day: due }) =>
      due && due > day && /\d[./-]\d|月/.test(words) && FINISHING.test(text.slice(index + words.length)),
  )?.words;
}

/** Words that only say when a plan is due, that it has no date, or how urgent it is. */
const TERMS = pattern("gu")`
  p[0-4]|日期|时间|日子|哪天|期限|[还暂时]{0,3}(?:[没不]法?[定排设给]|定不了|给不了|说不好|待定|不急)了?|打算|争取|预计|计划|定在|完成|接下来|往后(?:一周)?|还有|另外
  |[仍还也是按排算交前我会在]|[^\p{L}\d]`;

/** Beside a date, so few characters are only its verb: 周五做出来. */
const VERB_LENGTH = 3;

/** A plan's date and priority have fields of their own. Left in its goal, they would stand there after being changed. */
function goalOf({ detail, dueWords }: ReportEntry): string {
  const clauses = detail.replace(`（${dueWords}）`, "").split(/(?<=[，。；])/);
  const kept = clauses.filter((clause) => {
    const rest = fold(clause.replace(dueWords, "")).replace(TERMS, "");
    return /\d/.test(rest) || rest.length > (dueWords && clause.includes(dueWords) ? VERB_LENGTH : 0);
  });
  return kept.length < clauses.length ? kept.join("").replace(/[，；]$/, "") : clauses.join("");
}

/** Work that gives no state of its own is blocked when the report's problems name it and say that it cannot go on. */
function withObstacle(entry: ReportEntry, { problems }: Report): ReportEntry {
  // A title's first word says which work it is; its last is often one that much work shares, such as 接口.
  const [first = ""] = termsOf(entry.title);
  const names = (text: string) => termsOf(text).includes(first) || likeness(entry.title, text) >= 0.5;
  const stops = (problem: ReportEntry) => problem.status === "blocked" && names(textOf(problem));
  return !statusIn(textOf(entry)) && problems.some(stops) ? { ...entry, status: "blocked" } : entry;
}

/** A report's entries as findings, as its reader gave them, except that a promise is done only if the report says so. */
export function reportedFindings(report: FiledReport, meeting: Meeting): Finding[] {
  const { author, source } = report;
  const { names, input, day, nextMeeting } = meeting;
  const candidates = author ? names.match(author) : [];
  const from = (kind: Finding["kind"], status: Status | null) => (entry: ReportEntry) =>
    finding({
      kind,
      origin: "report",
      title: applyGlossary(entry.title, input.glossary),
      detail: applyGlossary(entry.detail, input.glossary),
      owners: author ? [names.spelled(author)] : [],
      priority: entry.priority,
      status: status && (entry.status ?? status),
      due: findDeadlines(entry.dueWords, { saidOn: source.date ?? day, nextMeeting }).at(-1)?.day ?? null,
      dueWords: entry.dueWords,
      guessed: !report.structured,
      evidence: quotesOf(source.name, entry.pieces),
      flags: author && candidates.length > 1 ? [unsureName(author, candidates, "owners")] : [],
    });
  const promises = ofKind(carriedFindings(meeting), "open").filter(({ priority }) => priority === "P0");
  const fromDone = (entry: ReportEntry): Finding => {
    const dueWords = targetOf(entry, meeting);
    if (dueWords) {
      const ahead = report.structured ? from("update", "in_progress") : from("task", null);
      return ahead({ ...entry, status: null, dueWords });
    }
    const done = from("update", "done")(entry);
    const isOnlyListed = !entry.status && promises.some((promise) => sameWork(promise, done) > 0);
    return isOnlyListed ? { ...done, status: "in_progress" } : done;
  };
  const work = [
    ...report.done.map(fromDone),
    ...report.doing.map((entry) => from("update", "in_progress")(withObstacle(entry, report))),
  ];
  // A promise that stands only among the problems, marked P0, is blocked.
  const isUnreported = (promise: Finding) => !work.some((entry) => sameWork(promise, entry));
  const stuck = report.problems
    .map(from("update", "blocked"))
    .filter(
      (one) => one.priority === "P0" && promises.some((promise) => sameWork(promise, one) && isUnreported(promise)),
    );
  return [
    ...work,
    ...stuck,
    ...report.problems.map(from("problem", null)),
    ...report.next.map((entry) => from("task", null)({ ...entry, detail: goalOf(entry) })),
  ];
}

const lineNumbersOf = ({ done, doing, problems, next, other }: Report): number[] =>
  [...[done, doing, problems, next].flat().flatMap(({ pieces }) => pieces), ...other].map(({ line }) => line);

/**
 * A report as one turn by its author, for a model to read. Headings and the heads of tables are in nobody's entries,
 * so it has every line that is not another person's and does more than name an author.
 */
export function linesOfReport(report: FiledReport, { input, names }: Meeting): Line[] {
  const { source, author } = report;
  const all = source.kind === "report" ? source.reports : [];
  const [own, claimed] = [new Set(lineNumbersOf(report)), new Set(all.flatMap(lineNumbersOf))];
  const pieces: Piece[] = [];
  /** Since the last own line. Each person's part repeats them, so only the latest of each is kept. */
  let headings: Piece[] = [];
  for (const [i, text] of source.text.split(/\r\n|\r|\n/).entries()) {
    const piece = { line: i + 1, text };
    const signs = all.some((one) => one.author && text.includes(one.author));
    if (own.has(piece.line)) pieces.push(...headings.splice(0), piece);
    else if (!claimed.has(piece.line) && !signs && /\p{L}/u.test(text))
      headings = [...headings.filter((one) => one.text !== text), piece];
  }
  if (all.length === 1) pieces.push(...headings);
  return linesOf({ name: source.name, turns: [{ speaker: author, pieces, day: source.date }] }, input, names);
}
