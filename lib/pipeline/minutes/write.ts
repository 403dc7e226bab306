import type { ChapterState, Draft } from "@/lib/document/draft";
import type { RunContext } from "../context";
import { causeOf } from "../failure";
import { paced } from "../pace";
import { carriedFindings } from "./carried";
import { PARTS, type Part } from "./engine";
import type { MinutesInput } from "./input";
import { meetingOf } from "./meeting";
import { checked } from "./model/check";
import { modelEngine } from "./model/engine";
import { type Reading, readAll, readingsOf } from "./read";
import { rulesEngine } from "./rules/engine";
import { draftOf, materialOf, type Run } from "./run";
import { opinionOn, patienceWith, readByRules } from "./second-opinion";
import { reportsIn } from "./sources";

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
  const patience = patienceWith(meeting);
  const engine = model
    ? modelEngine({ model, signal: AbortSignal.any([signal, patience.signal]), meeting }, carried, template)
    : rulesEngine(meeting, carried);
  const readings = readingsOf(meeting, engine);
  const run: Run = { meeting, template, model: model?.name ?? null, carried, readings, states: {}, verdicts: {} };
  const showDraft = (draft = draftOf(run)) => {
    const chunks = readings.filter(({ chunk }) => chunk.body.length > 0);
    show(draft, { read: chunks.filter(({ state }) => state !== "waiting").length, total: chunks.length });
    return draft;
  };

  // Findings stream in faster than the draft of a long meeting can be put together.
  const preview = paced(showDraft);
  preview.now();
  await readAll(readings, engine, signal, () => {
    if (model) patience.weigh(readings);
    preview.soon();
  }).finally(preview.cancel);
  const unread = unreadState(readings);
  if (model && !unread) {
    run.opinion = opinionOn(readings, await readByRules(meeting, carried, signal), meeting);
    run.readings = run.opinion.overruled?.readings ?? readings;
  }
  if (model) showDraft();

  const isOverruled = Boolean(run.opinion?.overruled);
  const composer = isOverruled ? rulesEngine(meeting, carried) : engine;
  const material = materialOf(run);
  const compose = async (part: Part) => {
    try {
      if (!unread) run.verdicts[part] = await composer.compose(part, material);
      run.states[part] = unread ?? { state: "done" };
    } catch (error) {
      run.states[part] = { state: "failed", cause: causeOf(error, signal) };
    }
    if (model) showDraft();
  };
  await Promise.all(PARTS.map(compose));

  const draft = draftOf(run);
  if (!model?.checks || unread || isOverruled) return showDraft(draft);
  showDraft({ ...draft, check: { state: "writing" } });
  return showDraft(await checked(draft, { model, signal, meeting }));
}
