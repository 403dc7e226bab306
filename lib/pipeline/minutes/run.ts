import { type ChapterState, type Draft, emptyDraft } from "@/lib/document/draft";
import { TEMPLATES } from "@/lib/document/templates";
import { assemble, membersWithBlocks } from "./assemble";
import type { Material, Part, Verdict } from "./engine";
import type { Finding } from "./finding";
import { finished, itemOf } from "./item";
import type { Meeting } from "./meeting";
import { coverageOf, indexOf, type Reading } from "./read";
import { composeByRules } from "./rules/compose";
import type { Opinion } from "./second-opinion";

/** A run so far. */
export interface Run {
  meeting: Meeting;
  template: "weekly" | "discussion";
  model: string | null;
  carried: Finding[];
  readings: Reading[];
  opinion?: Opinion;
  states: Partial<Record<Part, ChapterState>>;
  verdicts: Partial<Record<Part, Verdict>>;
}

/** The part that each chapter waits for. */
const PART_OF: Record<string, Part> = {
  progress: "progress",
  problems: "problems",
  tasks: "tasks",
  focus: "tasks",
  members: "progress",
  decisions: "decisions",
  topics: "overview",
  summary: "overview",
};

export function materialOf({ carried, readings }: Run): Material {
  const all = [...carried, ...readings.flatMap(({ findings }) => findings)];
  const findings = [...new Map(all.map((one) => [one.id, one])).values()];
  return { findings, scans: readings.filter(({ of }) => of === "talk") };
}

/** Until a part has its verdict the rules give one, so that the draft is whole from the first moment. */
export function draftOf(run: Run): Draft {
  const { meeting, template, model, readings, states, opinion } = run;
  const material = materialOf(run);
  const verdictOn = (part: Part) => run.verdicts[part] ?? composeByRules(part, material, meeting);
  const stateOf = (chapter: string): ChapterState => {
    const part = PART_OF[chapter];
    return part ? (states[part] ?? { state: "writing" }) : { state: "done" };
  };
  const chapters = Object.fromEntries(TEMPLATES[template].map(({ id }) => [id, stateOf(id)]));
  const entries = assemble(meeting, material.findings, {
    progress: verdictOn("progress"),
    tasks: verdictOn("tasks"),
    problems: verdictOn("problems"),
    decisions: verdictOn("decisions"),
    overview: verdictOn("overview"),
  }).filter(({ item }) => item.chapter in chapters || item.kind === "progress");
  const items = entries
    .filter(({ dropped }) => !dropped)
    .map(({ item, spoken }) =>
      spoken && stateOf(item.chapter).state !== "done" ? { ...item, provisional: true } : item,
    );
  const unheeded = new Map(
    opinion?.aside.map(({ finding, reason }) => [
      finding.id,
      { item: finished(itemOf(finding, meeting.language)), reason },
    ]),
  );
  return {
    ...emptyDraft(template, meeting.language),
    members: template === "weekly" ? membersWithBlocks(meeting, items) : [],
    items,
    engine: opinion?.overruled ? null : model,
    ...(model && opinion?.overruled && { overruled: { model, cause: opinion.overruled.cause } }),
    chapters,
    coverage: coverageOf(readings),
    index: indexOf(readings),
    setAside: [
      ...entries.flatMap(({ item, dropped }) => (dropped ? { item, reason: dropped } : [])),
      ...unheeded.values(),
    ],
  };
}
