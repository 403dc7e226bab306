import { addDays, type Day, dayOf } from "@/lib/language/days";
import { fileNameOf, fileOf, SUBMITTED_FOLDER } from "@/lib/pipeline/reports/submission";
import { periodOf } from "@/lib/pipeline/reports/weeks";
import type { Transaction } from "@/lib/platform/db";
import { sha256 } from "@/lib/platform/secrets";
import { readSource } from "@/lib/sources/read";
import type { InputFile } from "@/lib/sources/types";
import { changeDocumentIn, type Locked } from "../documents/store";
import { authorsOf, SIGNATURES } from "../sources/authors";
import { replaceSources } from "../sources/mutations";
import { calendarOf, during } from "./calendar";
import { submissionsIn, submittedReports } from "./submitted";

/** No period is longer than this. */
const REACH_DAYS = 28;

/** Makes the document's submitted reports be these. With `author`, nobody else's is added: an editor may have removed it. */
async function holdOnly(document: Locked, files: InputFile[], author?: string): Promise<void> {
  const { tx, id: documentId } = document;
  const where = { documentId, name: { startsWith: SUBMITTED_FOLDER } };
  const held = await tx.source.findMany({ where, select: { name: true, hash: true, ...SIGNATURES } });
  const isHeldAs = (file: InputFile, source: (typeof held)[number]) => source.hash === sha256(file.bytes);
  const stale = held.filter((source) => !files.some((file) => isHeldAs(file, source)));
  // Someone who was renamed since is held under their old name.
  const authors = [author, ...stale.flatMap(authorsOf).map(({ name }) => name)];
  const isWanted = ({ name }: InputFile) =>
    !author || authors.some((one) => one && name === fileNameOf(one)) || stale.some((source) => source.name === name);
  const fresh = files.filter((file) => isWanted(file) && !held.some((source) => isHeldAs(file, source)));
  const read = fresh.map(async (file) => ({ file, source: await readSource(file, { kind: "report" }) }));
  await replaceSources(document, { name: { in: stale.map(({ name }) => name) } }, await Promise.all(read));
}

/** A meeting that falls between two weekly ones is a discussion, and takes no reports. */
export async function takeInForMeeting(document: Locked, teamId: string, day: Day, author?: string): Promise<void> {
  const { weekday, meetings } = await calendarOf(teamId, document.tx);
  const endsPeriod = !weekday || periodOf(day, { weekday, meetings }).to === day;
  await holdOnly(document, endsPeriod ? await submittedReports(teamId, day, document.tx) : [], author);
}

export async function takeInForGroup(document: Locked, teamId: string, day: Day): Promise<void> {
  const period = periodOf(day, await calendarOf(teamId, document.tx));
  await holdOnly(document, (await submissionsIn(teamId, period, document.tx)).map(fileOf));
}

/** Brings a report that was submitted, corrected or withdrawn to the unpublished minutes and group report of its period. */
export async function passOn(tx: Transaction, teamId: string, reportDay: Day, author: string): Promise<void> {
  const near = { from: addDays(reportDay, -REACH_DAYS), to: addDays(reportDay, REACH_DAYS) };
  const drafts = await tx.document.findMany({
    where: {
      ...{ teamId, deletedAt: null, published: null },
      OR: [
        { kind: "minutes", day: during({ ...near, from: reportDay }) },
        { kind: "group", day: during(near), report: { invalidAt: null } },
      ],
    },
    select: { id: true, kind: true, day: true },
    orderBy: { id: "asc" },
  });
  for (const { id, kind, day } of drafts) {
    const takeIn = kind === "group" ? takeInForGroup : takeInForMeeting;
    await changeDocumentIn(tx, id, (document) => takeIn(document, teamId, dayOf(day), author));
  }
}
