import { db } from "@/lib/platform/db";

/** The team's latest written minutes, if they are still a draft: the next meeting would not know their tasks. */
export async function earlierDraft(teamId: string, except = "") {
  const latest = await db().document.findFirst({
    where: { teamId, kind: "minutes", deletedAt: null, id: { not: except }, runs: { some: { state: "done" } } },
    select: { id: true, title: true, published: true },
    orderBy: [{ day: "desc" }, { createdAt: "desc" }],
  });
  return latest?.published === null ? latest : null;
}
