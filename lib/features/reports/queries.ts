import { isDeepStrictEqual } from "node:util";
import type { Edited } from "@/lib/document/edits";
import { type Day, dayIn, dayOf } from "@/lib/language/days";
import type { ReportDraft } from "@/lib/pipeline/reports/draft";
import { linesOf, REPORT_KINDS } from "@/lib/pipeline/reports/fields";
import { standingOf } from "@/lib/pipeline/reports/state";
import { isoWeekOf, type Period } from "@/lib/pipeline/reports/weeks";
import { db } from "@/lib/platform/db";
import { can, type Viewer } from "@/lib/platform/permissions";
import { lastRun } from "../documents/snapshot";
import { contentOf, readDocument } from "../documents/store";
import { readVersion } from "../documents/versions";
import { rosterOf } from "../roster/queries";
import { during, periodFor } from "./calendar";
import { notesOf } from "./notes";
import { findReport, type Slot } from "./slots";
import { whoHasNotReported } from "./submitted";

const PAGE_SIZE = 20;

/** What was last submitted, if anything was. */
export const submittedLines = async (id: string, published: number | null) =>
  published ? linesOf(contentOf(await readVersion(id, published))) : null;

async function summaryOf(slot: Slot) {
  const head = await findReport(slot);
  if (!head) return null;
  const run = await lastRun(head.id);
  const content: Edited<ReportDraft> = contentOf(await readDocument(head.id));
  return {
    id: head.id,
    ...standingOf(content, run, false),
    fault: run?.fault,
    submitted: isDeepStrictEqual(await submittedLines(head.id, head.published), linesOf(content)),
  };
}

/** For editors: who has submitted, who has a draft, and whose report was uploaded to the meeting. */
async function teamState({ team }: Viewer, period: Period) {
  const [roster, unreported, reports] = await Promise.all([
    rosterOf(team.id),
    whoHasNotReported(team.id, period.to),
    db().document.findMany({
      where: { teamId: team.id, kind: "personal", deletedAt: null, day: during(period), report: { invalidAt: null } },
      select: { id: true, authorId: true, published: true },
      orderBy: { day: "desc" },
    }),
  ]);
  return roster.flatMap(({ id, name, owesReport }) => {
    const own = reports.filter(({ authorId }) => authorId === id);
    const submitted = own.find(({ published }) => published);
    if (!owesReport && !submitted) return [];
    const state = submitted ? "submitted" : !unreported.includes(name) ? "uploaded" : own.length > 0 ? "draft" : "none";
    return [{ id, name, state, reportId: submitted?.id ?? null } as const];
  });
}

/** The reports page, for the period in which the day lies. */
export async function weekOf(viewer: Viewer, asked?: Day) {
  const { team, member } = viewer;
  const today = dayIn(team.timeZone);
  const day = asked && asked < today ? asked : today;
  const [period, week] = [await periodFor(team.id, "personal", day), isoWeekOf(day)];
  const edits = can(viewer, "edit");
  const workflows = REPORT_KINDS.filter((kind) => edits || kind !== "group").map(async (kind) => {
    const slot = { team, kind, author: kind === "group" ? null : member, period: kind === "brief" ? week : period };
    return { kind, period: slot.period, report: kind === "group" || member ? await summaryOf(slot) : null };
  });
  const [from = day, , , to = day] = [period.from, period.to, week.from, week.to].sort();
  return {
    day,
    today,
    period,
    workflows: await Promise.all(workflows),
    members: edits ? await teamState(viewer, period) : null,
    notes: member ? await notesOf(member.id, { from, to }) : [],
    friday: member !== null && (await db().fridayBrief.count({ where: { memberId: member.id } })) > 0,
  };
}

export type Week = Awaited<ReturnType<typeof weekOf>>;

/** The viewer's own reports and, for an editor, the group's and those that members submitted. */
export async function listReports(viewer: Viewer, page: number) {
  const own = viewer.member ? [{ authorId: viewer.member.id }] : [];
  const others = can(viewer, "edit") ? [{ authorId: null }, { published: { not: null } }] : [];
  const where = { teamId: viewer.team.id, deletedAt: null, kind: { in: [...REPORT_KINDS] }, OR: [...own, ...others] };
  const [rows, count] = await Promise.all([
    db().document.findMany({
      where,
      select: { id: true, title: true, published: true, report: { select: { invalidAt: true } } },
      orderBy: [{ day: "desc" }, { createdAt: "desc" }],
      skip: (page - 1) * PAGE_SIZE,
      take: PAGE_SIZE,
    }),
    db().document.count({ where }),
  ]);
  const reports = rows.map(({ id, title, published, report }) => ({
    id,
    title,
    submitted: published !== null,
    invalid: Boolean(report?.invalidAt),
  }));
  return { reports, pages: Math.ceil(count / PAGE_SIZE) };
}

/** What a report's page needs besides its document. Null for any other document. */
export async function aboutReport(teamId: string, id: string) {
  const row = await db().document.findFirst({
    where: { id, teamId },
    select: { kind: true, day: true, published: true, report: { select: { invalidAt: true } } },
  });
  const kind = REPORT_KINDS.find((one) => one === row?.kind);
  if (!row?.report || !kind) return null;
  const period = await periodFor(teamId, kind, dayOf(row.day));
  return { kind, period, invalid: row.report.invalidAt !== null, submitted: await submittedLines(id, row.published) };
}

export type AboutReport = NonNullable<Awaited<ReturnType<typeof aboutReport>>>;
