import { dayIn } from "@/lib/language/days";
import type { Phrase } from "@/lib/language/phrase";
import type { Brief } from "@/lib/pipeline/prd/material";
import type { TalkSource } from "@/lib/sources/types";
import type { Locked } from "../documents/store";
import { storeSources } from "../sources/mutations";
import { parsedSources } from "../sources/queries";
import { staffOf } from "./executors";
import type { Idea } from "./ideas";

/** A PRD's sources, in the order they were said. */
export const SOURCE_NAMES = {
  meeting: ["会议节选", "From the meeting"],
  idea: ["想法", "The idea"],
  answers: ["澄清问答", "The answers"],
} satisfies Record<string, Phrase>;

const placeOf = ({ name }: TalkSource) => Object.values(SOURCE_NAMES).findIndex((names) => names.includes(name));

/** Keeps words that came from no file among a document's sources, so that its evidence opens them. */
export async function attach(document: Locked, source: TalkSource): Promise<void> {
  const file = { name: source.name, bytes: new TextEncoder().encode(`${source.name}\n${source.text}`) };
  await storeSources(document, [{ file, source }]);
}

export async function briefOf({ task, team, prdId, due, createdAt }: Idea): Promise<Brief> {
  const [sources, staff] = await Promise.all([parsedSources(prdId), staffOf(team.id)]);
  return {
    title: task.title,
    language: team.language,
    day: dayIn(team.timeZone, createdAt),
    due,
    sources: sources.filter((source) => "turns" in source).sort((a, b) => placeOf(a) - placeOf(b)),
    members: staff.filter(({ agentId }) => !agentId).map(({ name }) => name),
    skills: [...new Set(staff.flatMap(({ skills }) => skills))],
  };
}
