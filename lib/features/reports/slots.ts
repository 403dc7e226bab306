import { emptyDraft } from "@/lib/document/draft";
import { type Day, dateOf, dayIn, dayOf } from "@/lib/language/days";
import { Refusal } from "@/lib/language/phrase";
import { REPORT_KINDS, type ReportKind } from "@/lib/pipeline/reports/fields";
import { reportTitle } from "@/lib/pipeline/reports/title";
import type { Period } from "@/lib/pipeline/reports/weeks";
import { db, lockOn, type Transaction } from "@/lib/platform/db";
import { can, refuseAccess, type Team, type Viewer } from "@/lib/platform/permissions";
import { requireEditable } from "../documents/access";
import { createDocument } from "../documents/store";
import { during, periodFor } from "./calendar";
import { type Author, nowIn } from "./material";

/** Which report: a team has one of each kind for a period and, but for the group's, for a member. */
export interface Slot {
  team: Team;
  kind: ReportKind;
  author: Author | null;
  period: Period;
}

export async function slotOf(team: Team, kind: ReportKind, author: Author | null, day: Day): Promise<Slot> {
  const period = await periodFor(team.id, kind, day);
  if (period.from > dayIn(team.timeZone)) throw new Refusal("这一周还没有开始。", "That week has not begun.");
  return { team, kind, author, period };
}

/** The viewer's own report of that kind, or the group's. */
export function slotFor(viewer: Viewer, kind: ReportKind, day: Day): Promise<Slot> {
  if (kind === "group" && !can(viewer, "edit"))
    throw new Refusal("小组周报由负责人或编辑来汇总。", "Only an owner or an editor can write the group report.");
  return slotOf(viewer.team, kind, kind === "group" ? null : ownLine(viewer), day);
}

export function ownLine({ member }: Viewer): Author {
  if (member) return member;
  throw new Refusal(
    "你的账号还没有对应到成员名单，请先在周报页选定自己。",
    "Your account is not on the roster yet. Say who you are on the reports page.",
  );
}

export const findReport = ({ team, kind, author, period }: Slot, tx: Transaction = db()) =>
  tx.document.findFirst({
    where: {
      teamId: team.id,
      kind,
      authorId: author?.id ?? null,
      deletedAt: null,
      day: during(period),
      report: { invalidAt: null },
    },
    select: { id: true, published: true, revision: true },
    orderBy: [{ day: "desc" }, { createdAt: "desc" }],
  });

/** The slot's document, made if there is none. Two callers at once get the same. */
export async function reportIn(tx: Transaction, slot: Slot): Promise<string> {
  const { team, kind, author, period } = slot;
  await lockOn(tx, `${kind}:${author?.id ?? team.id}`);
  const found = await findReport(slot, tx);
  if (found) return found.id;
  const draft = emptyDraft(kind, team.language, reportTitle(kind, author?.name ?? null, period, team.language));
  const { id } = await createDocument(tx, {
    teamId: team.id,
    kind,
    day: nowIn(team, period),
    draft,
    authorId: author?.id,
  });
  await tx.report.create({ data: { id, firstDay: dateOf(period.from), lastDay: dateOf(period.to) } });
  return id;
}

/** The slot of a report that the viewer may edit, and that is not invalid. */
export async function requireReport(viewer: Viewer, id: string, only?: ReportKind): Promise<Slot> {
  const head = await requireEditable(viewer, id);
  const kind = REPORT_KINDS.find((one) => one === head.kind && one === (only ?? one)) ?? refuseAccess();
  await requireValid(db(), id);
  const author = head.authorId
    ? ((await db().member.findUnique({ where: { id: head.authorId } })) ?? refuseAccess())
    : null;
  return { team: viewer.team, kind, author, period: await periodFor(viewer.team.id, kind, dayOf(head.day)) };
}

/** Called again under the document's lock, it settles a race with whoever marks it invalid. */
export async function requireValid(tx: Transaction, id: string) {
  const report = await tx.report.findUniqueOrThrow({ where: { id } });
  if (!report.invalidAt) return report;
  throw new Refusal(
    "这一份的周次不对，已作废，不能再继续。",
    "This one is about the wrong week. It is invalid, and can't be resumed.",
  );
}
