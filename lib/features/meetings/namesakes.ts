import type { Draft, Scope } from "@/lib/document/draft";
import { type Renaming, renameInDraft } from "@/lib/document/rename";
import { nameResolver } from "@/lib/language/names";
import { translator } from "@/lib/language/phrase";
import type { MinutesInput } from "@/lib/pipeline/minutes/input";
import { reportsIn } from "@/lib/pipeline/minutes/sources";
import { db, fromColumn } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";
import type { Source } from "@/lib/sources/types";
import { rosterOf } from "../roster/queries";
import type { Namesakes } from "../sources/authors";

/** The input with each namesake's reports signed by the name that they go by in the run, and with them on its roster. */
async function withNamesakes(team: Team, id: string, input: MinutesInput) {
  const rows = await db().source.findMany({
    where: { documentId: id, kind: "report", NOT: { namesakes: { equals: {} } } },
    select: { name: true, namesakes: true },
  });
  const roster = rows.length > 0 ? await rosterOf(team.id) : [];
  const [t, { match }] = [translator(team.language), nameResolver(roster)];
  const aliasOf = (name: string) => (Object.hasOwn(input.speakers, name) ? t(`${name}（新）`, `${name} (new)`) : name);
  const found = new Set<string>();

  function signed(source: Source): Source {
    const row = rows.find(({ name }) => name === source.name);
    if (!row || source.kind !== "report") return source;
    const namesakes = new Map(Object.entries(fromColumn<Namesakes>(row.namesakes)));
    const reports = reportsIn({ ...input, members: roster, sources: [source] }).map(({ source: _, ...report }) => {
      const [meant = "", rival] = match(report.author ?? "");
      const name = namesakes.get(report.author ?? "") ?? (rival ? undefined : namesakes.get(meant));
      if (name) found.add(name);
      return name ? { ...report, author: aliasOf(name) } : report;
    });
    return { ...source, reports };
  }

  const sources = input.sources.map(signed);
  const joining = [...found].map((name) => {
    const { role = "", owesReport = true } = roster.find((member) => member.name === name) ?? {};
    return { name: aliasOf(name), role, aliases: [], owesReport };
  });
  const members = [...input.members.filter(({ name }) => !found.has(name)), ...joining];
  return {
    input: { ...input, sources, members },
    renamings: [...found].map((name): Renaming => ({ from: name, to: aliasOf(name) })),
  };
}

/**
 * The pipeline knows one person by each name, and in an older meeting that may be who held it then. For the length of a
 * run, whoever holds it now goes by another: drafts go in through `hidden`, and come out through `shown`.
 */
export async function namesakesApart(team: Team, id: string, given: MinutesInput) {
  const { input, renamings } = await withNamesakes(team, id, given);
  const back = renamings.map(({ from, to }) => ({ from: to, to: from }));
  return {
    input,
    hidden: (draft: Draft) => renamings.reduce(renameInDraft, draft),
    shown: (draft: Draft) => back.reduce(renameInDraft, draft),
    scoped: (scope: Scope): Scope => ({
      ...scope,
      member: renamings.find(({ from }) => from === scope.member)?.to ?? scope.member,
    }),
  };
}
