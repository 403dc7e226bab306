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

const TITLE_LENGTH = 60;

export interface NewIdea {
  text: string;
  priority: Priority;
  /** Without evidence, the idea is the whole meeting's. */
  origin?: { meetingId: string; evidence: Evidence[] };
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
  const due = deadlineIn([{ text, day: meeting?.day }], today);
  return db().$transaction(async (tx) => {
    const event = { cause: "person", actor } as const;
    const opening = { ...event, evidence: origin?.evidence, documentId: meeting?.id };
    const { id } = await createTask(tx, team.id, { title, priority }, opening);
    await recordEvent(tx, team.id, id, { ...event, change: { state: "clarifying" } });
    const draft = emptyDraft("prd", team.language, t(`PRD：${title}`, `PRD: ${title}`));
    const prd = await createDocument(tx, { teamId: team.id, kind: "prd", day: today, draft });
    await changeDocumentIn(tx, prd.id, async (document) => {
      if (meeting && remarks.length > 0)
        await attach(document, writtenSource(t(...SOURCE_NAMES.meeting), meeting.day, remarks));
      await attach(document, writtenSource(t(...SOURCE_NAMES.idea), today, [{ speaker: t(...PROPOSER), text }]));
    });
    await tx.idea.create({ data: { id, text, prdId: prd.id, meetingId: meeting?.id, due: due && dateOf(due) } });
    await enqueue(tx, CLARIFY_JOB, { ideaId: id });
    return id;
  });
}
