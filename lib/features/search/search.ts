import { type Day, dayOf } from "@/lib/language/days";
import { fold } from "@/lib/language/fold";
import type { Findable } from "@/lib/pipeline/ask/passages";
import { containing, db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/generated/client";
import type { Viewer } from "@/lib/platform/permissions";
import { visibleTo } from "../documents/access";
import { passageQuery, pathOf } from "../documents/path";
import { taskOf } from "../tasks/rows";
import { audiencesOf, indexDocuments } from "./index-documents";

const MOST_WORDS = 8;
const MOST_TASKS = 5;
const MOST_ROWS = 300;
const MOST_SHOWN = 40;
const MOST_OF_A_DOCUMENT = 6;

type Row = Findable & { documentId: string };

export interface Found extends Pick<Findable, "kind" | "text"> {
  /** Its document's. */
  title: string;
  day: Day;
  /** Below the team's address. */
  path: string;
}

function anchorOf({ kind, place, line }: Findable): string {
  if (kind === "source") return passageQuery(place, line);
  return place && `?${new URLSearchParams({ item: place })}`;
}

async function withDocuments(viewer: Viewer, rows: Row[]): Promise<Found[]> {
  const documents = await db().document.findMany({
    where: { ...visibleTo(viewer), id: { in: [...new Set(rows.map(({ documentId }) => documentId))] } },
    select: { id: true, kind: true, title: true, day: true },
  });
  return rows.flatMap((row) => {
    const document = documents.find(({ id }) => id === row.documentId);
    if (!document) return [];
    const path = pathOf(document) + anchorOf(row);
    return { kind: row.kind, text: row.text, title: document.title, day: dayOf(document.day), path };
  });
}

const COLUMNS = Prisma.sql`"documentId", kind, place, line, text`;

const readableBy = (viewer: Viewer) => Prisma.sql`"teamId" = ${viewer.team.id} AND audiences && ${audiencesOf(viewer)}`;

/** Plain substrings, since no word index is right for Chinese words of one or two characters. Newest first. */
async function passagesWith(viewer: Viewer, words: string[]): Promise<Found[]> {
  const holdsAll = Prisma.join(
    words.map((word) => Prisma.sql`strpos(folded, ${fold(word)}) > 0`),
    " AND ",
  );
  const rows = await db().$queryRaw<Row[]>`
    SELECT ${COLUMNS} FROM "Passage" WHERE ${readableBy(viewer)} AND ${holdsAll}
    ORDER BY day DESC, id LIMIT ${MOST_ROWS}`;
  const ids = [...new Set(rows.map(({ documentId }) => documentId))];
  const share = Math.max(MOST_OF_A_DOCUMENT, Math.ceil(MOST_SHOWN / ids.length));
  const spread = ids.flatMap((id) => rows.filter(({ documentId }) => documentId === id).slice(0, share));
  return withDocuments(viewer, spread.slice(0, MOST_SHOWN));
}

async function tasksWith(teamId: string, words: string[]) {
  const holds = (word: string) => ({
    OR: [{ title: containing(word) }, { goal: containing(word) }, { owners: { has: word } }],
  });
  const where = { teamId, present: true, AND: words.map(holds) };
  return (await db().task.findMany({ where, orderBy: { changedOn: "desc" }, take: MOST_TASKS })).map(taskOf);
}

/** Tasks and passages that hold every word of the query. */
export async function search(viewer: Viewer, query: string) {
  await indexDocuments(viewer.team.id);
  const words = query.split(/\s+/).filter(Boolean).slice(0, MOST_WORDS);
  if (words.length === 0) return { words, tasks: [], passages: [] };
  const [tasks, passages] = await Promise.all([tasksWith(viewer.team.id, words), passagesWith(viewer, words)]);
  return { words, tasks, passages };
}

export type Results = Awaited<ReturnType<typeof search>>;

/** The passages that hold the most of these terms, rare ones counting more. Newer ones win a tie. */
export async function passagesAbout(viewer: Viewer, terms: string[]): Promise<Found[]> {
  await indexDocuments(viewer.team.id);
  const rows = await db().$queryRaw<Row[]>`
    WITH hits AS (
      SELECT id, day, count(*) OVER (PARTITION BY term) AS holders
      FROM "Passage", unnest(${terms}::text[]) term WHERE ${readableBy(viewer)} AND strpos(folded, term) > 0
    ), best AS (
      SELECT id, row_number() OVER (ORDER BY sum(1 / ln(2 + holders)) DESC, day DESC, id) AS rank
      FROM hits GROUP BY id, day
    )
    SELECT ${COLUMNS} FROM best JOIN "Passage" USING (id) WHERE rank <= ${MOST_ROWS} ORDER BY rank`;
  return withDocuments(viewer, rows);
}
