import { emptyDraft } from "@/lib/document/draft";
import { type Day, dateOf, dayIn } from "@/lib/language/days";
import { meetingDayOf } from "@/lib/pipeline/minutes";
import { db, EMPTY_COLUMN } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";
import type { InputFile } from "@/lib/sources/types";
import { changeDocument, createDocument } from "../documents/store";
import { mergeRoster } from "../roster/merge";
import { startRun } from "../runs/mutations";
import { readFiles, storeSources } from "../sources/mutations";
import { currentInput } from "./input";
import { newcomersOf } from "./names";
import { settleDay } from "./reports";
import { minutesWorkflow } from "./workflows";

/** No meeting is made when no file could be read. */
export async function createMeeting(team: Team, files: InputFile[]) {
  const { read, refused } = await readFiles(files);
  if (read.length === 0) return { id: null, refused };
  const { id } = await db().$transaction(async (tx) => {
    const draft = emptyDraft("discussion", team.language);
    const document = await createDocument(tx, { teamId: team.id, kind: "minutes", day: dayIn(team.timeZone), draft });
    return tx.meeting.create({ data: { id: document.id } });
  });
  refused.push(...(await changeDocument(id, (document) => storeSources(document, read))));
  const day = meetingDayOf(await currentInput(team, id));
  await changeDocument(id, (document) => settleDay(document, day));
  return { id, refused };
}

export const setMeetingDay = (id: string, day: Day) =>
  changeDocument(id, async (document) => {
    await document.tx.meeting.update({ where: { id }, data: { givenDay: dateOf(day) } });
    await settleDay(document, day);
  });

/** `afresh` reads the roster and the ledger anew, which can cost a new reading of the transcript. */
export async function generateMinutes(team: Team, id: string, editor: string, afresh = false): Promise<void> {
  const input = await currentInput(team, id);
  await changeDocument(id, async (document) => {
    const { tx } = document;
    await settleDay(document, meetingDayOf(input));
    await startRun(document, { workflow: minutesWorkflow.name, input: { recorder: editor }, editor });
    if (document.draft.items.length === 0 || afresh) await mergeRoster(tx, team.id, newcomersOf(input));
    if (afresh) await tx.meeting.update({ where: { id }, data: { basis: EMPTY_COLUMN } });
  });
}
