import { separatedTable, tablesIn, withBars } from "../table";
import type { Report, ReportEntry, TextFile } from "../types";
import { authorOfPath, byAuthor, REPORT_TITLE } from "./authors";
import { ASIDE, type Line, linesOf } from "./lines";
import { outlineOf } from "./outline";
import { type Finding, findingsIn } from "./sections";
import { isPast } from "./signs";
import { tableReader } from "./tables";
import { CALLED_REPORT, isOtherKind } from "./unlike";

function linesIn({ name, text }: TextFile): Line[] {
  const raw = text.split(/\r\n|[\r\n]/);
  const readTable = tableReader(raw);
  const separated = separatedTable(text);
  const sheet = separated ? readTable(separated) : [];
  // Prose has commas too: without a spreadsheet's file name, it takes a table's header to make one.
  if (
    sheet.length &&
    (/\.[ct]sv$/i.test(name) ||
      (sheet.some(({ style }) => style === "row" || style === "cell") &&
        sheet.some(({ author, entry }) => author ?? entry)))
  )
    return sheet;

  const tables = new Map(
    tablesIn(withBars(text)).flatMap((table) => table.map(({ line }, i) => [line, i ? [] : table] as const)),
  );
  let fenced = false;
  return raw.flatMap((line, i) => {
    const piece = { line: i + 1, text: line.trim() };
    const isFence = piece.text.startsWith("```");
    fenced = fenced !== isFence;
    if (fenced || isFence) return isFence || !piece.text ? [] : { piece, text: "code", style: ASIDE, indent: 0 };
    const table = tables.get(piece.line);
    if (table) return readTable(table);
    const lines = linesOf(piece, line);
    return isUnderlined(raw, i) ? lines.map((one) => ({ ...one, style: one.style || "**" })) : lines;
  });
}

/** A short line that opens a block and has a rule under it is a heading. */
const isUnderlined = (raw: string[], i: number): boolean =>
  !raw[i - 1]?.trim() && /^[^。，]{1,24}$/.test(raw[i] ?? "") && /^(?:-{3,}|={3,})\s*$/.test(raw[i + 1] ?? "");

/** Work that gives no state is over if it stands in the week's list or is told as past, but never a P0. */
function isDone({ status, priority, pieces }: ReportEntry, listed: boolean): boolean {
  if (status || priority === "P0") return status === "done";
  return listed || isPast(pieces[0]?.text ?? "");
}

function reportOf(author: string | null, findings: Finding[]): Report {
  const isSure = (one: Finding) => (one.section === "other" ? !one.matters : one.basis === "label");
  const structured = findings.every(isSure) && findings.some(({ section }) => section !== "other");
  const report: Report = { author, structured, done: [], doing: [], problems: [], next: [], other: [] };
  const listsWork = findings.some(({ section }) => section === "work" || section === "done");

  for (const finding of findings) {
    if (finding.section === "other") {
      report.other.push(finding.piece);
      continue;
    }
    const { section, entry, basis } = finding;
    const fileWork = (work: ReportEntry) =>
      isDone(work, basis === "label" || basis === "doubt")
        ? report.done.push(work)
        : report.doing.push({ ...work, status: work.status ?? "in_progress" });
    if (section === "summary" && listsWork) {
      report.other = report.other.concat(entry.pieces);
      report.structured = false;
    } else if (section === "next") report.next.push({ ...entry, status: null });
    else if (section === "problems")
      report.problems.push({ ...entry, status: entry.status === "blocked" ? "blocked" : null });
    else if (section === "doing")
      fileWork({ ...entry, status: entry.status && entry.status !== "done" ? entry.status : "in_progress" });
    else fileWork({ ...entry, status: entry.status ?? (section === "done" ? "done" : null) });
  }
  return report;
}

function findingsByAuthor(file: TextFile): [string | null, Finding[]][] {
  const named = authorOfPath(file.name);
  const findings = byAuthor(linesIn(file), named).flatMap((part) => findingsIn(outlineOf(part)));
  const firstAuthor = findings.find(({ author }) => author)?.author;
  const byName = new Map<string | null, Finding[]>();
  for (const finding of findings) {
    // A title above everyone's reports is kept with the first, but nobody is given work that is not theirs.
    const author = finding.author ?? (finding.section === "other" ? firstAuthor : null) ?? named;
    if (!byName.has(author)) byName.set(author, []);
    byName.get(author)?.push(finding);
  }
  return byName.size ? [...byName] : [[named, []]];
}

/** One report for each person in the file, and always at least one. */
export const readReports = (file: TextFile): Report[] =>
  findingsByAuthor(file).map(([author, own]) => reportOf(author, own));

/** Longer prose than this is somebody talking. */
const MAX_PROSE = 6000;

export function looksLikeReport(file: TextFile): boolean {
  if (isOtherKind(file)) return false;
  const [title = ""] = file.text.trimStart().split("\n", 1);
  const named = REPORT_TITLE.test(file.name) || (title.length < 80 && REPORT_TITLE.test(title));
  if (!named && !/[周週]|星期|完成|进展|week|done|progress|complete/i.test(file.text)) return false;
  return findingsByAuthor({ ...file, text: file.text.slice(0, MAX_PROSE * 2) }).some(([author, findings]) => {
    const { done, doing, problems, next } = reportOf(author, findings);
    const work = [...done, ...doing];
    const hasStates = findings.some(
      (one) => /work|done|doing/.test(one.section) && "entry" in one && (one.entry.status || one.section !== "work"),
    );
    const isProse = findings.some((one) => "basis" in one && one.basis === "prose");
    if (isProse && file.text.length > MAX_PROSE) return false;
    // Someone's file by that name is their report even if nothing in it is understood: a model may do better.
    if (author && CALLED_REPORT.test(file.name.replace(/.*[\\/]/, ""))) return true;
    if (named) return work.length + next.length + problems.length > 0;
    if (!work.length) return false;
    const ofWeek = /[本这這上][周週]|this week|last week/i.test(file.text);
    if (!isProse) return ofWeek ? Boolean(next.length + problems.length || author) : next.length > 0 && hasStates;
    return (
      next.length > 0 &&
      (author ? ofWeek || hasStates : /^(?:[本这這][周週]|this week)/im.test(file.text.slice(0, 200)))
    );
  });
}
