import { type Day, dayIn } from "@/lib/language/days";
import { nameResolver } from "@/lib/language/names";
import { linesOf } from "@/lib/pipeline/reports/fields";
import { fileOf, SUBMITTED_FOLDER, type Submission } from "@/lib/pipeline/reports/submission";
import { type Period, periodEndingAt } from "@/lib/pipeline/reports/weeks";
import { db, type Transaction } from "@/lib/platform/db";
import type { InputFile } from "@/lib/sources/types";
import { contentOf } from "../documents/store";
import { readVersion } from "../documents/versions";
import { rosterOf } from "../roster/queries";
import { authorsOf, SIGNATURES } from "../sources/authors";
import { calendarOf, during, periodFor } from "./calendar";

/** Submitting is publishing a version. Each member's latest counts, and they come in roster order. */
async function submittedHeads(teamId: string, period: Period, tx: Transaction) {
  const heads = await tx.document.findMany({
    where: { teamId, kind: "personal", deletedAt: null, published: { not: null }, day: during(period) },
    select: {
      id: true,
      authorId: true,
      published: true,
      team: { select: { timeZone: true } },
      versions: { where: { cause: "published" }, select: { createdAt: true }, orderBy: { number: "desc" }, take: 1 },
    },
    orderBy: [{ day: "desc" }, { createdAt: "desc" }],
  });
  return (await rosterOf(teamId, tx)).flatMap(({ id, name }) => {
    const head = heads.find(({ authorId }) => authorId === id);
    return head ? [{ ...head, author: name }] : [];
  });
}

export async function submissionsIn(teamId: string, period: Period, tx: Transaction = db()): Promise<Submission[]> {
  const submissions: Submission[] = [];
  for (const { id, author, published, team, versions } of await submittedHeads(teamId, period, tx)) {
    const content = contentOf(await readVersion(id, published ?? 0, tx));
    // A late report still speaks from its own week.
    const day = [dayIn(team.timeZone, versions[0]?.createdAt), period.to].sort()[0] ?? period.to;
    submissions.push({ author, day, language: content.language, lines: linesOf(content) });
  }
  return submissions;
}

/** The reports submitted for the period that ends at that meeting, as Markdown files. */
export async function submittedReports(teamId: string, meetingDay: Day, tx: Transaction = db()): Promise<InputFile[]> {
  const period = periodEndingAt(meetingDay, await calendarOf(teamId, tx));
  return (await submissionsIn(teamId, period, tx)).map(fileOf);
}

/** The authors of the report files that were uploaded to the period's meetings. */
async function uploadedBy(teamId: string, period: Period): Promise<string[]> {
  const sources = await db().source.findMany({
    where: {
      kind: "report",
      NOT: { name: { startsWith: SUBMITTED_FOLDER } },
      document: { teamId, kind: "minutes", deletedAt: null, day: during(period) },
    },
    select: SIGNATURES,
  });
  return sources.flatMap(authorsOf).flatMap(({ name }) => name ?? []);
}

/** Those who owe a report for the period in which the day lies, and have neither submitted one nor had one uploaded. */
export async function whoHasNotReported(teamId: string, day: Day): Promise<string[]> {
  const [roster, period] = await Promise.all([rosterOf(teamId), periodFor(teamId, "personal", day)]);
  const [heads, uploaded] = await Promise.all([submittedHeads(teamId, period, db()), uploadedBy(teamId, period)]);
  const { match } = nameResolver(roster);
  const sure = uploaded.map(match).filter((names) => names.length === 1);
  const reported = new Set([...heads.map(({ author }) => author), ...sure.flat()]);
  return roster.filter(({ name, owesReport }) => owesReport && !reported.has(name)).map(({ name }) => name);
}
