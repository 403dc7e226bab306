import { type Content, type Draft, emptyDraft } from "@/lib/document/draft";
import type { Edit } from "@/lib/document/edits";
import { viewFor } from "@/lib/document/view";
import type { Phrase } from "@/lib/language/phrase";
import type { ModelFault } from "@/lib/model/types";
import { db, fromColumn } from "@/lib/platform/db";
import type { Run } from "@/lib/platform/generated/client";
import type { Viewer } from "@/lib/platform/permissions";
import { type DocumentHead, findDocument, mayEdit, readerOf } from "./access";
import { contentOf, EDITS, readDocument } from "./store";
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

const NEWEST_FIRST = { orderBy: { startedAt: "desc" } } as const;

function runView(run?: Run | null) {
  if (!run) return null;
  const { id, state, mode, chunksRead, chunks, tokens } = run;
  const elapsedMs = (run.endedAt ?? new Date()).getTime() - run.startedAt.getTime();
  const [error, fault] = [fromColumn<Phrase | null>(run.error), fromColumn<ModelFault | null>(run.fault)];
  return { id, state, mode, chunksRead, chunks, tokens, elapsedMs, error, fault };
}

export const lastRun = async (documentId: string) =>
  runView(await db().run.findFirst({ where: { documentId }, ...NEWEST_FIRST }));

/** The draft for those who may edit it, and the published version for everyone else. */
export async function visibleContent(viewer: Viewer, head: DocumentHead): Promise<Content> {
  const stored = mayEdit(viewer, head) ? readDocument(head.id) : readVersion(head.id, head.published ?? 0);
  const [reader, document] = await Promise.all([readerOf(viewer, head), stored]);
  return viewFor(reader, contentOf(document));
}

export async function readUpdate(viewer: Viewer, head: DocumentHead, knownDraft: number): Promise<Update> {
  const { id, kind, revision, draftRevision, published, outdated } = head;
  if (!mayEdit(viewer, head)) {
    const content = await visibleContent(viewer, head);
    const draft = { ...emptyDraft(content.template, content.language), ...content };
    const nothing = { outdated: [], proposal: null, edits: [], run: null };
    return { id, kind, editable: false, revision, draftRevision: -1, published, draft, ...nothing };
  }
  const stale = knownDraft !== draftRevision;
  // In one statement, so that a finished run never arrives with an unfinished draft.
  const row = await db().document.findUniqueOrThrow({
    where: { id },
    select: { draft: stale, proposal: stale, edits: EDITS, runs: { ...NEWEST_FIRST, take: 1 } },
  });
  const [edits, run] = [row.edits as Edit[], runView(row.runs[0])];
  const drafts = stale && { draft: fromColumn<Draft>(row.draft), proposal: fromColumn<Draft | null>(row.proposal) };
  return { id, kind, editable: true, revision, draftRevision, published, outdated, edits, run, ...drafts };
}

export async function readSnapshot(viewer: Viewer, id: string): Promise<Snapshot | null> {
  const head = await findDocument(viewer, id);
  return head && ((await readUpdate(viewer, head, -1)) as Snapshot);
}
