import type { Message } from "@/lib/channels/message";
import { type Language, translator } from "@/lib/language/phrase";
import type { ReportDraft } from "@/lib/pipeline/reports/draft";
import { type Period, periodText } from "@/lib/pipeline/reports/weeks";
import { db, fromColumn, type Transaction } from "@/lib/platform/db";
import { signLink } from "@/lib/platform/links";
import { refuseAccess, type Team } from "@/lib/platform/permissions";
import { queueDelivery } from "../deliveries/queue";
import { moveDeliveries } from "../deliveries/state";
import { rosterOf } from "../roster/queries";
import { findReport } from "./slots";
import { whoHasNotReported } from "./submitted";

export const LINK = { purpose: "report", days: 14 };

/** The token comes last, since a delivery adds it when the mail leaves. */
const pathFor = ({ to }: Period) => `/report/${to}/`;

const keyOf = (memberId: string, { to }: Period) => `report-reminder:${memberId}:${to}`;

/** The page on which a member writes their report with no account. */
export async function linkFor(team: Team, memberId: string, period: Period): Promise<string> {
  const { id } = (await db().member.findFirst({ where: { id: memberId, teamId: team.id } })) ?? refuseAccess();
  return pathFor(period) + (await signLink(LINK.purpose, id, LINK.days));
}

function reminderTo(name: string, period: Period, language: Language): Message {
  const t = translator(language);
  const week = periodText(period, t);
  return {
    language,
    title: t(`请提交周报（${week}）`, `Your weekly report, ${week}`),
    intro: t(
      `${name}，还没有看到你这一期的周报。如果已经在别处交过，请忽略这封邮件。`,
      `${name}, we have not seen your report for this period. If you sent it another way, ignore this mail.`,
    ),
    sections: [],
    link: { label: t("填写周报", "Write your report"), path: pathFor(period), signed: LINK },
  };
}

/** One mail each, waiting in the inbox, for those whose report was found nowhere. Gives how many are new. */
export async function draftReminders(team: Team, period: Period): Promise<number> {
  const [roster, unreported, group] = await Promise.all([
    rosterOf(team.id),
    whoHasNotReported(team.id, period.to),
    findReport({ team, kind: "group", author: null, period }),
  ]);
  const row = group && (await db().document.findUnique({ where: { id: group.id }, select: { draft: true } }));
  const inChat = row ? fromColumn<ReportDraft>(row.draft).members : [];
  return db().$transaction(async (tx) => {
    let drafted = 0;
    for (const { id, name } of roster.filter(({ name }) => unreported.includes(name) && !inChat.includes(name))) {
      const message = reminderTo(name, period, team.language);
      if (
        await queueDelivery(tx, { teamId: team.id, key: keyOf(id, period), to: { memberId: id }, message, draft: true })
      )
        drafted++;
    }
    return drafted;
  });
}

export const withdrawReminder = (tx: Transaction, teamId: string, memberId: string, period: Period) =>
  moveDeliveries(
    tx,
    { teamId, key: keyOf(memberId, period), state: "draft" },
    { state: "skipped", cause: ["周报已经提交。", "The report has been submitted."] },
  );
