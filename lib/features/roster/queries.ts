import { db, type Transaction } from "@/lib/platform/db";

export const rosterOf = (teamId: string, tx: Transaction = db()) =>
  tx.member.findMany({ where: { teamId }, orderBy: [{ position: "asc" }, { name: "asc" }] });
