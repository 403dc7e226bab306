import { emptyDraft } from "@/lib/document/draft";
import type { Evidence } from "@/lib/document/items";
import { dateOf, dayIn, dayOf } from "@/lib/language/days";
import { translator } from "@/lib/language/phrase";
import { sentencesOf } from "@/lib/language/sentences";
import type { Priority } from "@/lib/language/work";
import { meetingOf } from "@/lib/pipeline/minutes/meeting";
import { talkIn } from "@/lib/pipeline/minutes/sources";
import { deadlineIn } from "@/lib/pipeline/prd/deadline";
import { excerptOf, PROPOSER, type Remark, writtenSource } from "@/lib/pipeline/prd/material";
import { db } from "@/lib/platform/db";
import { refuseAccess, type Team, type Viewer } from "@/lib/platform/permissions";
import { enqueue } from "@/lib/platform/queue";
import { requireEditable } from "../documents/access";
import { changeDocumentIn, contentOf, createDocument, readDocument } from "../documents/store";
import { currentModel } from "../engine/model";
import { currentInput } from "../meetings/input";
import { createTask, recordEvent } from "../tasks/mutations";
import { attach, SOURCE_NAMES } from "./brief";
import { CLARIFY_JOB } from "./clarify";
import { handOver } from "./take-over";

const TITLE_LENGTH = 60;

export interface NewIdea {
  text: string;
  priority: Priority;
  /** Without evidence, the idea is the whole meeting's. If the item is an open task, the idea takes its place. */
  origin?: { meetingId: string; evidence: Evidence[]; itemId?: string };
}

const titleOf = (text: string) => sentencesOf(text, TITLE_LENGTH)[0]?.replace(/[。.，,；;\s]+$/, "") || text;

async function remarksOn(text: string, team: Team, meetingId: string, evidence: Evidence[]): Promise<Remark[]> {
  const input = await currentInput(team, meetingId);
  if (!talkIn(input).some(({ turns }) => turns.length > 0)) return [];
  const { items } = contentOf(await readDocument(meetingId));
  const cited = evidence.length > 0 ? evidence : items.flatMap((item) => item.evidence);
  return excerptOf(meetingOf(input), { text, evidence: cited, minutes: items }, await currentModel());
}

/** Makes an idea's task and its empty PRD, and has the questions drawn up. Returns its id. */
export async function captureIdea(viewer: Viewer, { text, priority, origin }: NewIdea): Promise<string> {
  const { team, name: actor } = viewer;
  const [t, today, title] = [translator(team.language), dayIn(team.timeZone), titleOf(text)];
  const head = origin && (await requireEditable(viewer, origin.meetingId));
  if (head && head.kind !== "minutes") refuseAccess();
  const meeting = head && { id: head.id, day: dayOf(head.day) };
  const remarks = meeting ? await remarksOn(text, team, meeting.id, origin.evidence) : [];
  return db().$transaction(async (tx) => {
    const itemId = origin?.itemId;
    const handed =
      head && itemId ? await changeDocumentIn(tx, head.id, (minutes) => handOver(tx, head, minutes, itemId)) : null;
    if (handed && (await tx.idea.count({ where: { id: handed.id } }))) return handed.id;
    const due = deadlineIn([{ text, day: meeting?.day }], today) ?? handed?.due;
    const event = { cause: "person", actor } as const;
    const note = handed ? t("交给了秘书", "Handed to the secretary") : "";
    const opening = { ...event, note, day: handed?.day, evidence: origin?.evidence, documentId: meeting?.id };
    const { id } = await createTask(tx, team.id, { id: handed?.id, title, priority }, opening);
    const first = handed && (await tx.taskEvent.findFirst({ where: { taskId: id }, orderBy: { id: "desc" } }));
    await recordEvent(tx, team.id, id, { ...event, change: { state: "clarifying" } });
    const draft = emptyDraft("prd", team.language, t(`PRD：${title}`, `PRD: ${title}`));
    const prd = await createDocument(tx, { teamId: team.id, kind: "prd", day: today, draft });
    await changeDocumentIn(tx, prd.id, async (document) => {
      if (meeting && remarks.length > 0)
        await attach(document, writtenSource(t(...SOURCE_NAMES.meeting), meeting.day, remarks));
      await attach(document, writtenSource(t(...SOURCE_NAMES.idea), today, [{ speaker: t(...PROPOSER), text }]));
    });
    const from = { meetingId: meeting?.id, firstEventId: first?.id };
    await tx.idea.create({ data: { id, text, prdId: prd.id, ...from, due: due && dateOf(due) } });
    await enqueue(tx, CLARIFY_JOB, { ideaId: id });
    return id;
  });
}
