// For database tests of the ledger: a team, and minutes written by hand or by the built-in rules.
import { emptyDraft } from "../../lib/document/draft";
import type { Change } from "../../lib/document/edits";
import type { Fields, Item, ItemKind } from "../../lib/document/items";
import { changeDocument, createDocument, writeDraft, writeEdits } from "../../lib/features/documents/store";
import { publishMeeting } from "../../lib/features/publishing/publish";
import { readFiles, storeSources } from "../../lib/features/sources/mutations";
import { ledgerFor } from "../../lib/features/tasks/ledger";
import { findTasks } from "../../lib/features/tasks/queries";
import { db } from "../../lib/platform/db";
import type { Viewer } from "../../lib/platform/permissions";
import { byRules, member } from "./minutes";

const NAMES = ["林岚", "周屹", "闻溪"];

export async function newTeam() {
  const { members, ...team } = await db().team.create({
    data: {
      name: "检索组",
      timeZone: "Asia/Shanghai",
      language: "zh",
      members: { create: NAMES.map((name) => ({ name })) },
    },
    include: { members: true },
  });
  const viewer = (name: string, role: Viewer["role"]): Viewer => ({
    ...{ userId: name, name, role, team },
    member: members.find((one) => one.name === name) ?? null,
  });
  return { lead: viewer("林岚", "editor"), zhou: viewer("周屹", "member"), wen: viewer("闻溪", "member") };
}

const CHAPTERS = {
  task: "tasks",
  progress: "progress",
  problem: "problems",
  feedback: "members",
  decision: "decisions",
};

export const item = (kind: ItemKind, id: string, fields: Fields, rest: Partial<Item> = {}): Item => ({
  ...{ id, kind, chapter: CHAPTERS[kind] ?? kind, fields, evidence: [], flags: [] },
  ...rest,
});

export const task = (id: string, title: string, owners: string, fields: Fields = {}) =>
  item("task", id, { title, owners, priority: "P0", ...fields });

/** A draft with these items. `files` are its sources. */
export async function draftOn({ team }: Viewer, day: string, items: Item[], files: Record<string, string> = {}) {
  const draft = emptyDraft("weekly", "zh");
  const { id } = await createDocument(db(), { teamId: team.id, kind: "minutes", day, draft });
  const { read } = await readFiles(Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) })));
  const facts = items.some(({ kind }) => kind === "facts") ? [] : [item("facts", "facts", { date: day })];
  await changeDocument(id, async (document) => {
    await storeSources(document, read);
    await writeDraft(document, { ...draft, items: [...facts, ...items] });
  });
  return id;
}

/** A draft that the built-in rules write from the files and the ledger. */
export async function writtenOn(viewer: Viewer, date: string, files: Record<string, string>) {
  const ledger = await ledgerFor(viewer.team.id, "", date);
  const { items } = await byRules(files, { date, members: NAMES.map((name) => member(name)), ...ledger });
  return draftOn(viewer, date, items, files);
}

export const edit = (id: string, ...changes: Change[]) =>
  changeDocument(id, (document) => writeEdits(document, changes, "林岚"));

export async function publish(viewer: Viewer, id: string) {
  const { revision } = await db().document.findUniqueOrThrow({ where: { id } });
  await publishMeeting(viewer, id, revision);
  return id;
}

export const publishOn = async (...draft: Parameters<typeof draftOn>) => publish(draft[0], await draftOn(...draft));

/** Every task as "title owners state", sorted. */
export const ledgerOf = async ({ team }: Viewer) =>
  (await findTasks(team.id)).map(({ title, owners, state }) => `${title} ${owners.join()} ${state}`).sort();

export async function taskNamed({ team }: Viewer, title: string) {
  const [found, other] = await findTasks(team.id, { title });
  if (!found || other) throw new Error(`Not exactly one task is named ${title}.`);
  return found;
}

/** The follow-up on a ledger task and its row, as the pipeline writes them for a task that goes on. */
export async function carried(viewer: Viewer, title: string, row: Fields = {}, progress: Fields = {}) {
  const { id: taskId, owners, due } = await taskNamed(viewer, title);
  const fields = { title, owners: owners.join("\n"), priority: "P0", due: due ?? "" };
  return [
    item("progress", `p-${title}`, { ...fields, status: "in_progress", outcome: "carry", ...progress }, { taskId }),
    item("task", `r-${title}`, { ...fields, ...row }, { taskId }),
  ];
}
