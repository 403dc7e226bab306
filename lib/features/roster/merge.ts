import type { Transaction } from "@/lib/platform/db";
import type { RosterEntry } from "@/lib/sources/types";
import { rosterOf } from "./queries";

/** Adds new names and fills in what the roster lacks. It removes and overwrites nothing. */
export async function mergeRoster(
  tx: Transaction,
  teamId: string,
  entries: (Partial<RosterEntry> & { name: string; owesReport?: boolean })[],
): Promise<void> {
  const roster = await rosterOf(teamId, tx);
  for (const { name, role = "", email = "", feishuId = "", aliases = [], owesReport } of entries) {
    const known = roster.find((member) => member.name === name);
    const data = {
      role: known?.role || role,
      email: known?.email || email,
      feishuId: known?.feishuId || feishuId,
      aliases: [...new Set([...(known?.aliases ?? []), ...aliases])],
    };
    const position = (roster.at(-1)?.position ?? 0) + 1;
    if (known) Object.assign(known, await tx.member.update({ where: { id: known.id }, data }));
    else roster.push(await tx.member.create({ data: { teamId, name, position, owesReport, ...data } }));
  }
}
