import { Refusal } from "@/lib/language/phrase";
import type { Transaction } from "@/lib/platform/db";
import type { RosterEntry } from "@/lib/sources/types";
import { formerMembersOf, type Member, rosterOf } from "./queries";

const MAX_MEMBERS = 500;

export function nextPosition(roster: Member[]): number {
  if (roster.length >= MAX_MEMBERS)
    throw new Refusal(`名单最多 ${MAX_MEMBERS} 人。`, `A roster holds at most ${MAX_MEMBERS} people.`);
  return (roster.at(-1)?.position ?? 0) + 1;
}

/**
 * Adds new names and fills in what the roster lacks. It removes and overwrites nothing. An old file must not bring
 * back someone who was removed or renamed, so a former member's name and one member's alias are skipped.
 */
export async function mergeRoster(
  tx: Transaction,
  teamId: string,
  entries: (Partial<RosterEntry> & { name: string; owesReport?: boolean })[],
): Promise<{ added: number; skipped: string[] }> {
  const [roster, former] = [await rosterOf(teamId, tx), await formerMembersOf(teamId, tx)];
  const earlier = structuredClone(roster);
  const isOldName = (name: string) =>
    former.some((member) => member.name === name) ||
    earlier.filter(({ aliases }) => aliases.includes(name)).length === 1;
  const skipped: string[] = [];
  for (const { name, role = "", email = "", feishuId = "", aliases = [], owesReport } of entries) {
    const known = roster.find((member) => member.name === name);
    const data = {
      role: known?.role || role,
      email: known?.email || email,
      feishuId: known?.feishuId || feishuId,
      aliases: [...new Set([...(known?.aliases ?? []), ...aliases])],
    };
    if (known) Object.assign(known, await tx.member.update({ where: { id: known.id }, data }));
    else if (isOldName(name)) skipped.push(name);
    else
      roster.push(
        await tx.member.create({ data: { teamId, name, position: nextPosition(roster), owesReport, ...data } }),
      );
  }
  return { added: roster.length - earlier.length, skipped };
}
