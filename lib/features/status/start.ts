import { emptyDraft } from "@/lib/document/draft";
import { addDays, type Day, dayIn, daysBetween } from "@/lib/language/days";
import { Refusal, translator } from "@/lib/language/phrase";
import { type Period, periodText } from "@/lib/pipeline/reports/weeks";
import { db, toColumn } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { pathOf } from "../documents/path";
import { changeDocument, createDocument } from "../documents/store";
import { startRun } from "../runs/mutations";
import { lockLedger } from "../tasks/mutations";
import { STATUS } from "./workflow";

const LONGEST_DAYS = 92;

/** From the same weekday a week ago, so that a weekly report misses nothing that came after the last one ran. */
export const weekUpTo = (day: Day): Period => ({ from: addDays(day, -7), to: day });

interface Wanted {
  /** The week up to today, unless given. */
  period?: Period;
  /** Limits it to these tasks. */
  taskIds?: string[];
  /** What those tasks are, for the title. */
  about?: string;
}

function checkPeriod({ from, to }: Period, today: Day): void {
  if (from > to || to > today)
    throw new Refusal(
      "开始日期不能晚于结束日期，结束日期不能晚于今天。",
      "The period must run forwards, and end by today.",
    );
  if (daysBetween(from, to) > LONGEST_DAYS)
    throw new Refusal(`一份报告最长 ${LONGEST_DAYS} 天。`, `A report covers at most ${LONGEST_DAYS} days.`);
}

/** Gives the document's id. The same period and tasks have one report, which is written again with its edits kept. */
export async function startStatusReport(by: { name: string; team: Team }, wanted: Wanted = {}): Promise<string> {
  const { id: teamId, language, timeZone } = by.team;
  const { period = weekUpTo(dayIn(timeZone)), taskIds, about } = wanted;
  checkPeriod(period, dayIn(timeZone));
  const input = { period, ...(taskIds && { only: taskIds.toSorted() }) };
  const run = { workflow: STATUS, input, editor: by.name };
  const { id, fresh } = await db().$transaction(async (tx) => {
    await lockLedger(tx, teamId);
    const runs = { some: { input: { equals: toColumn(input) } } };
    const same = await tx.document.findFirst({
      where: { teamId, kind: STATUS, deletedAt: null, runs },
      select: { id: true },
    });
    if (same) return { id: same.id, fresh: false };
    const t = translator(language);
    const name = [about, t("状态报告", "Status report")].filter(Boolean).join(" · ");
    const draft = emptyDraft(
      "status",
      language,
      t(`${name}（${periodText(period, t)}）`, `${name} (${periodText(period, t)})`),
    );
    const { id, revision } = await createDocument(tx, { teamId, kind: STATUS, day: period.to, draft });
    await startRun({ tx, id, revision, draft, edits: [], proposal: null }, run);
    await audit(tx, by, ["生成了状态报告", "Started a status report"], pathOf({ id, kind: STATUS }));
    return { id, fresh: true };
  });
  if (!fresh) await rerunStatusReport(id, by.name);
  return id;
}

/** Does nothing while it is being written. The caller has checked access. */
export const rerunStatusReport = (documentId: string, editor: string) =>
  changeDocument(documentId, async (document) => {
    const last = await document.tx.run.findFirst({
      where: { documentId, workflow: STATUS },
      orderBy: { startedAt: "desc" },
    });
    if (last && last.state !== "running")
      await startRun(document, { workflow: STATUS, input: Object(last.input), editor });
  });
