import type { Phrase } from "@/lib/language/phrase";
import { type Transaction, toColumn } from "@/lib/platform/db";

/** `subject` is the page of the thing acted on, below the team's address. Keep meeting text out of `action`. */
export const audit = (tx: Transaction, by: { name: string; team: { id: string } }, action: Phrase, subject?: string) =>
  tx.auditEntry.create({ data: { teamId: by.team.id, actor: by.name, action: toColumn(action), subject } });
