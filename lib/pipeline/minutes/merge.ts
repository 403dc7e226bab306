import type { Field, Flag } from "@/lib/document/items";
import type { Phrase } from "@/lib/language/phrase";
import { distinctQuotes } from "../evidence";
import type { Verdict } from "./engine";
import { type Finding, ofKind } from "./finding";
import { distinctFlags } from "./flags";

/** Findings that are one thing, in the order ledger, reports, talk. */
export interface Group {
  parts: [Finding, ...Finding[]];
  changes: Verdict["edits"][number]["changes"];
  /** What is wrong with the changes. */
  flags: Flag[];
  solvedBy: string[];
  /** Why it is left out, if it is. */
  dropped?: Phrase;
}

/**
 * Applies a verdict. Two open tasks are never joined, since each has its own history. A group is dropped only
 * with its latest words: dropping earlier ones merely says that later ones replace them.
 */
export function groupsOf(findings: Finding[], { merges, edits, drops }: Verdict): Group[] {
  const sets = new Map(findings.map((one) => [one.id, [one]]));
  for (const ids of merges) {
    const [first, ...rest] = ids.filter((id) => sets.has(id));
    for (const id of rest) {
      const joined = [...new Set([...(sets.get(first ?? id) ?? []), ...(sets.get(id) ?? [])])];
      if (ofKind(joined, "open").length < 2) for (const one of joined) sets.set(one.id, joined);
    }
  }
  const places = new Map(findings.map((one, at) => [one, at]));
  return [...new Set(sets.values())].flatMap((set) => {
    const [first, ...rest] = set.toSorted((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
    if (!first) return [];
    const own = edits.filter(({ id }) => set.some((one) => one.id === id));
    return {
      parts: [first, ...rest],
      changes: Object.assign({}, ...own.map(({ changes }) => changes)),
      flags: own.flatMap(({ flags }) => flags ?? []),
      solvedBy: own.flatMap(({ solvedBy }) => solvedBy ?? []),
      dropped: drops.find(({ id }) => id === (rest.at(-1) ?? first).id)?.reason,
    };
  });
}

const has = (code: Flag["code"]) => (one: Finding) => one.flags.some((flag) => flag.code === code);

/** Later words beat earlier ones, field by field. The title is the first, which is the one people already know. */
export function merged({ parts, changes, flags }: Group): Finding {
  const [first] = parts;
  const stated = parts.findLast((one) => one.priority && !has("suggested")(one));
  const winners = {
    owners: parts.findLast(({ owners }) => owners.length > 0),
    priority: stated ?? parts.findLast(({ priority }) => priority),
    due: parts.findLast(({ due }) => due) ?? parts.findLast(({ dueWords }) => dueWords),
  } satisfies Partial<Record<Field, Finding | undefined>>;
  const stands = (flag: Flag, from: Finding) => {
    if (flag.field === "priority" || flag.field === "due") return winners[flag.field] === from;
    if (flag.field !== "owners") return true;
    return parts.indexOf(from) >= parts.indexOf(winners.owners ?? first);
  };
  return {
    ...first,
    title: parts.find(({ title }) => title)?.title ?? "",
    detail: parts.findLast(({ detail }) => detail)?.detail ?? "",
    solutions: [...new Set(parts.flatMap(({ solutions }) => solutions))],
    options: [...new Set(parts.flatMap(({ options }) => options))],
    owners: winners.owners?.owners ?? [],
    priority: winners.priority?.priority ?? null,
    due: winners.due?.due ?? null,
    dueWords: winners.due?.dueWords ?? "",
    status: parts.findLast(({ status }) => status)?.status ?? null,
    evidence: distinctQuotes(parts.toSorted(talkFirst).flatMap(({ evidence }) => evidence)),
    flags: distinctFlags([...parts.flatMap((one) => one.flags.filter((flag) => stands(flag, one))), ...flags]),
    ...changes,
  };
}

const RECENCY = { talk: 0, report: 1, ledger: 2 };
const talkFirst = (a: Finding, b: Finding) => RECENCY[a.origin] - RECENCY[b.origin];
