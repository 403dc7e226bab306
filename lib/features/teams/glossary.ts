import type { GlossaryEntry } from "@/lib/language/person";
import { Refusal } from "@/lib/language/phrase";
import { db, fromColumn, lockOn, toColumn } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";

const MAX_TERMS = 500;

export const glossaryOf = (team: Pick<Team, "glossary">) => fromColumn<GlossaryEntry[]>(team.glossary);

/** Says how a misheard term should be written, or with null forgets it. Case does not count, as in applying it. */
export const setTerm = (id: string, heard: string, term: string | null) =>
  db().$transaction(async (tx) => {
    await lockOn(tx, `glossary:${id}`);
    const entries = glossaryOf(await tx.team.findUniqueOrThrow({ where: { id } }));
    const others = entries.filter((entry) => entry.heard.toLowerCase() !== heard.toLowerCase());
    const glossary = term === null ? others : [...others, { heard, term }];
    if (glossary.length > MAX_TERMS)
      throw new Refusal(`术语表最多 ${MAX_TERMS} 条。`, `The glossary holds at most ${MAX_TERMS} terms.`);
    await tx.team.update({ where: { id }, data: { glossary: toColumn(glossary) } });
  });
