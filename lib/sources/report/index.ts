import { separatedTable, tablesIn } from "../table";
import type { Report, ReportEntry, TextFile } from "../types";
import { authorOfPath, byAuthor, REPORT_TITLE } from "./authors";
import { ASIDE, type Line, linesOf } from "./lines";
import { outlineOf } from "./outline";
import { type Finding, findingsIn } from "./sections";
import { tableReader } from "./tables";
import { isOtherKind } from "./unlike";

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
    tablesIn(text).flatMap((table) => table.map(({ line }, i) => [line, i ? [] : table] as const)),
  );
  let fenced = false;
  return raw.flatMap((line, i) => {
    const piece = { line: i + 1, text: line.trim() };
    const isFence = piece.text.startsWith("```");
    fenced = fenced !== isFence;
    if (fenced || isFence) return isFence || !piece.text ? [] : { piece, text: "code", style: ASIDE, indent: 0 };
    const table = tables.get(piece.line);
    return table ? readTable(table) : linesOf(piece, line);
  });
}

function reportOf(author: string | null, findings: Finding[]): Report {
  const report: Report = { author, structured: false, done: [], doing: [], problems: [], next: [], other: [] };
  const listsWork = findings.some(({ section }) => section === "work" || section === "done");
  const fileWork = (entry: ReportEntry) => report[(entry.status ?? "done") === "done" ? "done" : "doing"].push(entry);
  for (const finding of findings) {
    if (finding.section === "other") {
      report.other.push(finding.piece);
      continue;
    }
    const { section, entry, guessed } = finding;
    report.structured ||= !guessed;
    if (section === "summary" && listsWork) report.other = report.other.concat(entry.pieces);
    else if (section === "next") report.next.push({ ...entry, status: null });
    else if (section === "problems")
      report.problems.push({ ...entry, status: entry.status === "blocked" ? "blocked" : null });
    else if (section === "doing")
      fileWork({ ...entry, status: entry.status && entry.status !== "done" ? entry.status : "in_progress" });
    else fileWork({ ...entry, status: entry.status ?? (section === "done" ? "done" : null) });
  }
  report.structured &&= !findings.some((finding) => "guessed" in finding && finding.guessed);
  return report;
}

/** One report for each person in the file, and always at least one. */
export function readReports(file: TextFile): Report[] {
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
  return byName.size ? [...byName].map(([author, own]) => reportOf(author, own)) : [reportOf(named, [])];
}

/** Longer prose than this is somebody talking. */
const MAX_PROSE = 6000;

export function looksLikeReport(file: TextFile): boolean {
  if (isOtherKind(file)) return false;
  const [title = ""] = file.text.trimStart().split("\n", 1);
  const named = REPORT_TITLE.test(file.name) || (title.length < 80 && REPORT_TITLE.test(title));
  if (!named && !/[周週]|星期|完成|进展|week|done|progress|complete/i.test(file.text)) return false;
  return readReports({ ...file, text: file.text.slice(0, MAX_PROSE * 2) }).some(
    ({ author, structured, done, doing, problems, next }) => {
      const work = [...done, ...doing];
      if (!structured && file.text.length > MAX_PROSE) return false;
      if (named) return work.length + next.length + problems.length > 0;
      if (!work.length) return false;
      const ofWeek = /[本这這上][周週]|this week|last week/i.test(file.text);
      if (structured)
        return ofWeek
          ? Boolean(next.length + problems.length || author)
          : next.length > 0 && work.some(({ status }) => status);
      return (
        next.length > 0 &&
        (author
          ? ofWeek || work.some(({ status }) => status)
          : /^(?:[本这這][周週]|this week)/im.test(file.text.slice(0, 200)))
      );
    },
  );
}
