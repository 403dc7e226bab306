import type { Phrase } from "@/lib/language/phrase";
import { db, fromColumn } from "@/lib/platform/db";

const PAGE_SIZE = 100;

export async function listAudit(teamId: string, page: number) {
  const [rows, count] = await Promise.all([
    db().auditEntry.findMany({
      where: { teamId },
      orderBy: { id: "desc" },
      skip: (page - 1) * PAGE_SIZE,
      take: PAGE_SIZE,
    }),
    db().auditEntry.count({ where: { teamId } }),
  ]);
  const entries = rows.map((row) => ({ ...row, action: fromColumn<Phrase>(row.action) }));
  return { entries, pages: Math.ceil(count / PAGE_SIZE) };
}
