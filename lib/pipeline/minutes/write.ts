import { type ChapterState, type Draft, emptyDraft } from "@/lib/document/draft";
import { TEMPLATES } from "@/lib/document/templates";
import type { RunContext } from "../context";
import { causeOf } from "../failure";
import { paced } from "../pace";
import { assemble, membersWithBlocks } from "./assemble";
import { carriedFindings } from "./carried";
import { type Material, PARTS, type Part, type Verdict } from "./engine";
import type { Finding } from "./finding";
import type { MinutesInput } from "./input";
import { type Meeting, meetingOf } from "./meeting";
import { checked } from "./model/check";
import { modelEngine } from "./model/engine";
import { coverageOf, indexOf, type Reading, readAll, readingsOf } from "./read";
import { composeByRules } from "./rules/compose";
import { rulesEngine } from "./rules/engine";
import { reportsIn } from "./sources";

interface Run {
  meeting: Meeting;
  template: "weekly" | "discussion";
  engine: string | null;
  carried: Finding[];
  readings: Reading[];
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

function materialOf({ carried, readings }: Run): Material {
  const all = [...carried, ...readings.flatMap(({ findings }) => findings)];
  const findings = [...new Map(all.map((one) => [one.id, one])).values()];
  return { findings, scans: readings.filter(({ of }) => of === "talk") };
}

/** Until a part has its verdict the rules give one, so that the draft is whole from the first moment. */
function draftOf(run: Run): Draft {
  const { meeting, template, readings, states } = run;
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
  return {
    ...emptyDraft(template, meeting.language),
    members: template === "weekly" ? membersWithBlocks(meeting, items) : [],
    items,
    engine: run.engine,
    chapters,
    coverage: coverageOf(readings),
    index: indexOf(readings),
    setAside: entries.flatMap(({ item, dropped }) => (dropped ? { item, reason: dropped } : [])),
  };
}

/** When none of the talk could be read, its chapters have failed: they must not look like a quiet meeting. */
function unreadState(readings: Reading[]): ChapterState | undefined {
  const states = readings.filter(({ of }) => of === "talk").map(({ state }) => state);
  const [first] = states;
  return typeof first === "object" && !states.includes("read") ? { state: "failed", cause: first.cause } : undefined;
}

export async function writeMinutes(input: MinutesInput, { model, signal, show }: RunContext): Promise<Draft> {
  signal.throwIfAborted();
  const meeting = meetingOf(input);
  const carried = carriedFindings(meeting);
  const weekly = reportsIn(input).length > 0 || carried.some(({ priority }) => priority === "P0");
  const template = weekly ? "weekly" : "discussion";
  const engine = model ? modelEngine({ model, signal, meeting }, carried, template) : rulesEngine(meeting, carried);
  const readings = readingsOf(meeting, engine);
  const run: Run = { meeting, template, engine: model?.name ?? null, carried, readings, states: {}, verdicts: {} };
  const showDraft = (draft = draftOf(run)) => {
    const chunks = readings.filter(({ chunk }) => chunk.body.length > 0);
    show(draft, { read: chunks.filter(({ state }) => state !== "waiting").length, total: chunks.length });
    return draft;
  };

  // Findings stream in faster than the draft of a long meeting can be put together.
  const preview = paced(showDraft);
  preview.now();
  await readAll(readings, engine, signal, preview.soon).finally(preview.cancel);
  if (model) showDraft();

  const unread = unreadState(readings);
  const material = materialOf(run);
  const compose = async (part: Part) => {
    try {
      if (!unread) run.verdicts[part] = await engine.compose(part, material);
      run.states[part] = unread ?? { state: "done" };
    } catch (error) {
      run.states[part] = { state: "failed", cause: causeOf(error, signal) };
    }
    if (model) showDraft();
  };
  await Promise.all(PARTS.map(compose));

  const draft = draftOf(run);
  if (!model || unread) return showDraft(draft);
  showDraft({ ...draft, check: { state: "writing" } });
  return showDraft(await checked(draft, { model, signal, meeting }));
}
