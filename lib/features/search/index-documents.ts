import { titleOf } from "@/lib/document/derive";
import type { Content } from "@/lib/document/draft";
import { ANYONE, viewFor } from "@/lib/document/view";
import { dayOf } from "@/lib/language/days";
import { fold } from "@/lib/language/fold";
import { type Findable, itemPassages, sourcePassages } from "@/lib/pipeline/ask/passages";
import { db } from "@/lib/platform/db";
import { can, type Viewer } from "@/lib/platform/permissions";
import { contentOf, readDocument } from "../documents/store";
import { readVersion } from "../documents/versions";
import { parsedSources } from "../sources/queries";

const BATCH = 500;

/** Postgres refuses JSON that holds half of a surrogate pair. */
const wellFormed = (_: string, value: unknown) =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;

interface Stale {
  id: string;
  teamId: string;
  day: Date;
  revision: number;
  authorId: string | null;
  published: number | null;
  deletedAt: Date | null;
}

export function audiencesOf(viewer: Viewer): string[] {
  if (can(viewer, "edit")) return ["editors"];
  return ["team", ...(viewer.member ? [`member:${viewer.member.name}`, `author:${viewer.member.id}`] : [])];
}

const passagesOf = (view: Content): Findable[] => [
  { kind: "title", place: "", line: 0, text: titleOf(view) },
  ...itemPassages(view),
];

const addressed = (passages: Findable[], ...audiences: string[]) => passages.map((one) => ({ ...one, audiences }));

/** What anyone may see of the published version, and what `viewFor` shows to one member besides. */
async function publishedPassages(id: string, version: number) {
  const content = contentOf(await readVersion(id, version));
  const shared = passagesOf(viewFor(ANYONE, content));
  const places = new Set(shared.map(({ place }) => place));
  const personal = [...new Set(content.items.flatMap(({ fields }) => fields.member ?? []))].flatMap((member) => {
    const own = itemPassages(viewFor({ member, ownSources: [] }, content)).filter(({ place }) => !places.has(place));
    return addressed(own, `member:${member}`);
  });
  return [...addressed(shared, "team"), ...personal];
}

async function allPassages({ id, authorId, published }: Stale) {
  const [stored, sources] = await Promise.all([readDocument(id), parsedSources(id)]);
  const editable = [
    ...passagesOf(viewFor("editor", contentOf(stored))),
    ...sources.filter(({ kind }) => kind !== "roster").flatMap(sourcePassages),
  ];
  if (authorId) return addressed(editable, "editors", `author:${authorId}`);
  return [...addressed(editable, "editors"), ...(published ? await publishedPassages(id, published) : [])];
}

async function indexDocument(document: Stale): Promise<void> {
  const { id: documentId, teamId, day, revision } = document;
  const passages = document.deletedAt ? [] : await allPassages(document);
  await db().$transaction(async (tx) => {
    // Of two searches that found it stale, only the first writes; one that was erased meanwhile is left alone.
    const claimed = await tx.$executeRaw`
      INSERT INTO "Indexed" SELECT id, ${revision} FROM "Document" WHERE id = ${documentId} FOR KEY SHARE
      ON CONFLICT ("documentId") DO UPDATE SET revision = excluded.revision WHERE "Indexed".revision < excluded.revision`;
    if (claimed === 0) return;
    await tx.passage.deleteMany({ where: { documentId } });
    // In batches of plain SQL: `createMany` holds the process for seconds over a long transcript.
    for (let at = 0; at < passages.length; at += BATCH) {
      const rows = passages.slice(at, at + BATCH).map((passage) => ({ ...passage, folded: fold(passage.text) }));
      await tx.$executeRaw`
        INSERT INTO "Passage" ("documentId", "teamId", day, audiences, kind, place, line, text, folded)
        SELECT ${documentId}, ${teamId}, ${dayOf(day)}::date, audiences, kind, place, line, text, folded
        FROM json_populate_recordset(NULL::"Passage", ${JSON.stringify(rows, wellFormed)}::json)`;
    }
  });
}

/** Cuts passages from the documents that changed since the last search, so that no writer has to remember to. */
export async function indexDocuments(teamId: string): Promise<void> {
  const stale = await db().$queryRaw<Stale[]>`
    SELECT d.id, d."teamId", d.day, d.revision, d."authorId", d.published, d."deletedAt"
    FROM "Document" d LEFT JOIN "Indexed" i ON i."documentId" = d.id
    WHERE d."teamId" = ${teamId} AND i.revision IS DISTINCT FROM d.revision`;
  for (const document of stale) await indexDocument(document);
}
