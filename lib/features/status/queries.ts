import { db } from "@/lib/platform/db";
import { STATUS } from "./workflow";

const PAGE_SIZE = 30;

export async function listStatusReports(teamId: string, page: number) {
  const where = { teamId, kind: STATUS, deletedAt: null };
  const [reports, count] = await Promise.all([
    db().document.findMany({
      where,
      select: { id: true, kind: true, title: true, createdAt: true },
      orderBy: [{ day: "desc" }, { createdAt: "desc" }],
      skip: (page - 1) * PAGE_SIZE,
      take: PAGE_SIZE,
    }),
    db().document.count({ where }),
  ]);
  return { reports, pages: Math.ceil(count / PAGE_SIZE) };
}
