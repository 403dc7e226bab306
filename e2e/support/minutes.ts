import type { Draft } from "../../lib/document/draft";
import type { ItemKind } from "../../lib/document/items";
import type { Model } from "../../lib/model/types";
import { writeMinutes } from "../../lib/pipeline/minutes";
import { inputOf, type MinutesInput, type OpenTask } from "../../lib/pipeline/minutes/input";
import { readSources } from "../../lib/sources/read";
import type { ModelRequest } from "./model-server";

export const member = (name: string, ...aliases: string[]) => ({ name, role: "", aliases, owesReport: true });

export const openTask = (id: string, title: string, owner: string, rest: Partial<OpenTask> = {}): OpenTask => ({
  id,
  title,
  goal: "",
  owners: [owner],
  priority: "P0",
  due: null,
  evidence: [],
  ...rest,
});

/** A meeting on Tuesday 2026-03-10, from files given as text by name. */
export async function meetingFrom(
  files: Record<string, string>,
  rest: Partial<MinutesInput> = {},
): Promise<MinutesInput> {
  const given = Object.entries(files).map(([name, text]) => ({ name, bytes: new TextEncoder().encode(text) }));
  const sources = (await readSources(given)).flatMap((reading) => ("source" in reading ? reading.source : []));
  return { ...inputOf(sources, "2026-03-10"), ...rest };
}

export const contextWith = (model: Model | null, shown: Draft[] = []) => ({
  model,
  signal: new AbortController().signal,
  show: (draft: Draft) => void shown.push(draft),
});

export const byRules = async (files: Record<string, string>, rest: Partial<MinutesInput> = {}) =>
  writeMinutes(await meetingFrom(files, rest), contextWith(null));

export const itemsOf = ({ items }: Draft, kind: ItemKind) => items.filter((item) => item.kind === kind);

export const fieldsOf = (draft: Draft, kind: ItemKind) => itemsOf(draft, kind).map(({ fields }) => fields);

const STAGES = {
  scan: "Take minutes",
  prose: "weekly report",
  progress: '"solved"',
  tasks: "Settle next week's tasks",
  problems: "Settle the problems",
  decisions: "Settle the key decisions",
  overview: "each part of a meeting",
  check: "Check each claim",
  revise: "Revise these items",
};

export type Stage = keyof typeof STAGES;

export const stageOf = ({ system }: ModelRequest) =>
  (Object.keys(STAGES) as Stage[]).find((stage) => system.includes(STAGES[stage]));

/** The number that a prompt gives to the first line holding the words; 0 if none does. */
export const numberOf = ({ prompt }: ModelRequest, words: string): number =>
  Number(
    prompt
      .split("\n")
      .find((line) => /^#?\d+ /.test(line) && line.includes(words))
      ?.match(/\d+/)?.[0] ?? 0,
  );
