import { dayOf } from "@/lib/language/days";
import { db } from "@/lib/platform/db";
import { can, type Viewer } from "@/lib/platform/permissions";
import { visibleTo } from "../documents/access";

const PAGE_SIZE = 20;

/** Newest first. Pages count from 1. */
export async function listMeetings(viewer: Viewer, page: number) {
  const where = { ...visibleTo(viewer), kind: "minutes" };
  const pages = Math.max(1, Math.ceil((await db().document.count({ where })) / PAGE_SIZE));
  const current = Math.min(page, pages);
  const rows = await db().document.findMany({
    where,
    select: { id: true, title: true, day: true, published: true },
    orderBy: [{ day: "desc" }, { createdAt: "desc" }],
    skip: (current - 1) * PAGE_SIZE,
    take: PAGE_SIZE,
  });
  const counts = await db().taskEvent.groupBy({
    by: ["documentId"],
    where: { documentId: { in: rows.map(({ id }) => id) }, review: { path: ["outcome"], equals: "carry" } },
    _count: true,
  });
  const meetings = rows.map(({ id, title, day, published }) => ({
    ...{ id, title, day: dayOf(day) },
    draft: can(viewer, "edit") && published === null,
    tasks: counts.find(({ documentId }) => documentId === id)?._count ?? 0,
  }));
  return { meetings, page: current, pages };
}

export type MeetingPage = Awaited<ReturnType<typeof listMeetings>>;
