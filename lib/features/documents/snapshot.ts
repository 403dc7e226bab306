import { type Content, type Draft, emptyDraft } from "@/lib/document/draft";
import type { Edit } from "@/lib/document/edits";
import { viewFor } from "@/lib/document/view";
import type { Phrase } from "@/lib/language/phrase";
import type { ModelFault } from "@/lib/model/types";
import { db, fromColumn } from "@/lib/platform/db";
import type { Viewer } from "@/lib/platform/permissions";
import { type DocumentHead, findDocument, mayEdit, readerOf } from "./access";
import { contentOf, readDocument, readEdits } from "./store";
import { readVersion } from "./versions";

export type RunView = NonNullable<Awaited<ReturnType<typeof lastRun>>>;

/** A document as one viewer's page holds it. */
export interface Snapshot {
  id: string;
  kind: string;
  editable: boolean;
  revision: number;
  draftRevision: number;
  published: number | null;
  outdated: string[];
  draft: Draft;
  proposal: Draft | null;
  edits: Edit[];
  run: RunView | null;
}

/** A snapshot that leaves out the draft and the proposal when the page already has them. */
export type Update = Omit<Snapshot, "draft" | "proposal"> & Partial<Pick<Snapshot, "draft" | "proposal">>;

export async function lastRun(documentId: string) {
  const run = await db().run.findFirst({ where: { documentId }, orderBy: { startedAt: "desc" } });
  if (!run) return null;
  const { id, state, mode, chunksRead, chunks, tokens } = run;
  const elapsedMs = (run.endedAt ?? new Date()).getTime() - run.startedAt.getTime();
  const [error, fault] = [fromColumn<Phrase | null>(run.error), fromColumn<ModelFault | null>(run.fault)];
  return { id, state, mode, chunksRead, chunks, tokens, elapsedMs, error, fault };
}

/** The draft for those who may edit it, and the published version for everyone else. */
export async function visibleContent(viewer: Viewer, head: DocumentHead): Promise<Content> {
  const stored = mayEdit(viewer, head) ? readDocument(head.id) : readVersion(head.id, head.published ?? 0);
  const [reader, document] = await Promise.all([readerOf(viewer, head), stored]);
  return viewFor(reader, contentOf(document));
}

async function readDrafts(id: string) {
  const row = await db().document.findUniqueOrThrow({ where: { id }, select: { draft: true, proposal: true } });
  return { draft: fromColumn<Draft>(row.draft), proposal: fromColumn<Draft | null>(row.proposal) };
}

export async function readUpdate(viewer: Viewer, head: DocumentHead, knownDraft: number): Promise<Update> {
  const { id, kind, revision, draftRevision, published, outdated } = head;
  if (!mayEdit(viewer, head)) {
    const content = await visibleContent(viewer, head);
    const draft = { ...emptyDraft(content.template, content.language), ...content };
    const nothing = { outdated: [], proposal: null, edits: [], run: null };
    return { id, kind, editable: false, revision, draftRevision: -1, published, draft, ...nothing };
  }
  // The run comes first, so that a finished run never arrives with an unfinished draft.
  const run = await lastRun(id);
  const stale = knownDraft !== draftRevision;
  const [edits, drafts] = await Promise.all([readEdits(db(), id), stale ? readDrafts(id) : {}]);
  return { id, kind, editable: true, revision, draftRevision, published, outdated, edits, run, ...drafts };
}

export async function readSnapshot(viewer: Viewer, id: string): Promise<Snapshot | null> {
  const head = await findDocument(viewer, id);
  return head && ((await readUpdate(viewer, head, -1)) as Snapshot);
}
