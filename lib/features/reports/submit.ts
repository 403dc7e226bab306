import { dayOf } from "@/lib/language/days";
import { Refusal } from "@/lib/language/phrase";
import type { ReportDraft } from "@/lib/pipeline/reports/draft";
import { linesOf, questionAbout } from "@/lib/pipeline/reports/fields";
import { tableRow } from "@/lib/pipeline/reports/table-row";
import { refuseAccess } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { pathOf } from "../documents/path";
import { contentOf, type Locked, writeDraft } from "../documents/store";
import { publishVersion } from "../documents/versions";
import { queueRecord } from "./bitable-job";
import { withdrawReminder } from "./reminders";
import { requireValid, type Slot } from "./slots";
import { passOn } from "./sources";

/** Freezes a personal report, and hands it to its meeting, the group report and the team's table. */
export async function submit(document: Locked, { team, author }: Slot, editor: string, seenRevision?: number) {
  const { tx, id } = document;
  const { firstDay, lastDay } = await requireValid(tx, id);
  const lines = linesOf(contentOf(document));
  const missing = questionAbout(lines);
  if (missing) throw new Refusal(...missing);
  const { question, ...draft }: ReportDraft = document.draft;
  if (question) await writeDraft(document, draft);
  await publishVersion(document, editor, seenRevision);
  const member = author ?? refuseAccess();
  const { day } = await tx.document.findUniqueOrThrow({ where: { id }, select: { day: true } });
  const period = { from: dayOf(firstDay), to: dayOf(lastDay) };
  await passOn(tx, team.id, dayOf(day), member.name);
  await queueRecord(tx, team, member.id, period.to, tableRow(member, period, lines, team.language));
  await withdrawReminder(tx, team.id, member.id, period);
  await audit(
    tx,
    { name: editor, team },
    ["提交了周报", "Submitted a weekly report"],
    pathOf({ id, kind: "personal" }),
  );
}
