import { findDeadlines } from "@/lib/language/deadlines";
import { applyGlossary } from "@/lib/language/glossary";
import type { Status } from "@/lib/language/work";
import type { ReportEntry } from "@/lib/sources/types";
import { quotesOf } from "../evidence";
import { type Finding, finding } from "./finding";
import { unsureName } from "./flags";
import { type Line, linesOf, type Meeting } from "./meeting";
import type { FiledReport } from "./sources";

/** A report's entries as findings, exactly as its reader gave them. */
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
      evidence: quotesOf(source.name, entry.pieces),
      flags: author && candidates.length > 1 ? [unsureName(author, candidates, "owners")] : [],
    });
  return [
    ...report.done.map(from("update", "done")),
    ...report.doing.map(from("update", "in_progress")),
    ...report.problems.map(from("problem", null)),
    ...report.next.map(from("task", null)),
  ];
}

/** A prose report as one turn by its author, for a model to read. */
export function linesOfReport({ source, author, ...report }: FiledReport, { input, names }: Meeting): Line[] {
  const entries = [...report.done, ...report.doing, ...report.problems, ...report.next];
  const own = new Set([...entries.flatMap(({ pieces }) => pieces), ...report.other].map(({ line }) => line));
  const pieces = source.text
    .split(/\r\n|\r|\n/)
    .map((text, i) => ({ line: i + 1, text }))
    .filter(({ line }) => own.has(line));
  return linesOf({ name: source.name, turns: [{ speaker: author, pieces, day: source.date }] }, input, names);
}
