// A model can answer in perfect form and still say little that is true. The built-in rules are its second reader.
import { type Phrase, Refusal } from "@/lib/language/phrase";
import { citedIn } from "../evidence";
import { type Finding, ofKind, textOf } from "./finding";
import type { Meeting } from "./meeting";
import { type Reading, readAll, readingsOf } from "./read";
import { rulesEngine } from "./rules/engine";

/** The rules never wait for anything, so a longer meeting would hold the process. */
const MOST_CHARACTERS = 80_000;
/** Two readers of one exchange may cite different sentences of it. */
const NEAR = 3;
/** Code doubts up to a tenth of a strong model's findings, and the rules add a task or two to them. */
const TOO_DOUBTFUL = { count: 5, share: 1 / 4 };
/** So far past that, the rest of the meeting will not save the model. */
const HOPELESS = { count: 20, share: 1 / 3 };
const TOO_MANY_MISSED = { count: 4, share: 2 / 3 };

const PASSED_OVER: Phrase = [
  "模型没有记下，内置规则认为可能是任务",
  "The model passed over it, but the built-in rules take it for a task",
];
const NOT_TRUSTED: Phrase = ["来自模型，这次没有采用它的回答", "From the model, whose answers were not used"];
const GIVEN_UP: Phrase = ["模型错得太多，没有继续读", "The model was wrong too often to read on"];

export interface Opinion {
  /** What the reader whose word does not stand has found, for a person to restore. */
  aside: { finding: Finding; reason: Phrase }[];
  /** Set when the model is no use on this meeting: why, and the readings that replace its own. */
  overruled?: { cause: Phrase; readings: Reading[] };
}

const spokenIn = (readings: Reading[]) =>
  readings.flatMap(({ findings }) => findings).filter(({ origin }) => origin === "talk");

const exceeds = (some: unknown[], all: unknown[], { count, share }: typeof TOO_DOUBTFUL) =>
  some.length >= count && some.length >= share * all.length;

/** Tasks with an owner and a day, in passages that the model has read. A gap is reported as a gap. */
function firmTasks(byRules: Reading[], byModel: Reading[], meeting: Meeting): Finding[] {
  const linesOf = citedIn(meeting.lines);
  const read = new Set(byModel.flatMap(({ state, chunk }) => (state === "read" ? chunk.body : [])));
  return ofKind(spokenIn(byRules), "task").filter(
    ({ owners, due, doubt, evidence }) =>
      owners.length > 0 && due && !doubt && linesOf(evidence).every((line) => read.has(line)),
  );
}

function missedOf(tasks: Finding[], found: Finding[], { lines }: Meeting): Finding[] {
  const [linesOf, places] = [citedIn(lines), new Map(lines.map((line, at) => [line, at]))];
  const placesOf = ({ evidence }: Finding) => linesOf(evidence).flatMap((line) => places.get(line) ?? []);
  const noted = ofKind(found, "task", "retraction").flatMap(placesOf);
  return tasks.filter((one) => !placesOf(one).some((at) => noted.some((other) => Math.abs(at - other) <= NEAR)));
}

const isDoubted = ({ flags }: Finding) => flags.some(({ code }) => code === "unsupported");

const isRepeat = (one: Finding, before?: Finding) =>
  before?.kind === one.kind && textOf(before) === textOf(one) && before.owners.join() === one.owners.join();

const doubtfulOf = (found: Finding[]) => found.filter((one, at) => isDoubted(one) || isRepeat(one, found[at - 1]));

const isTooLongForRules = ({ lines }: Meeting) =>
  lines.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS;

/** Its signal ends the reading once `weigh` finds the model hopeless: a weak local one takes minutes over each chunk. */
export function patienceWith(meeting: Meeting) {
  const [controller, hasStandIn] = [new AbortController(), !isTooLongForRules(meeting)];
  const weigh = (readings: Reading[]) => {
    const found = hasStandIn ? spokenIn(readings.filter(({ state }) => state === "read")) : [];
    if (exceeds(doubtfulOf(found), found, HOPELESS)) controller.abort(new Refusal(...GIVEN_UP));
  };
  return { signal: controller.signal, weigh };
}

function causeAgainst(found: Finding[], firm: Finding[], missed: Finding[]): Phrase | null {
  const doubtful = doubtfulOf(found);
  if (exceeds(doubtful, found, TOO_DOUBTFUL)) {
    return [
      `它写的 ${found.length} 条里有 ${doubtful.length} 条重复或与原文对不上`,
      `${doubtful.length} of its ${found.length} findings are repeats or do not match the source`,
    ];
  }
  if (!exceeds(missed, firm, TOO_MANY_MISSED)) return null;
  return [
    `说明了负责人和日期的 ${firm.length} 项任务，它漏了 ${missed.length} 项`,
    `it missed ${missed.length} of the ${firm.length} tasks that were given an owner and a day`,
  ];
}

/** Empty when the meeting is too long for it. */
export async function readByRules(meeting: Meeting, carried: Finding[], signal: AbortSignal): Promise<Reading[]> {
  if (isTooLongForRules(meeting)) return [];
  const engine = rulesEngine(meeting, carried);
  const readings = readingsOf(meeting, engine);
  await readAll(readings, engine, signal, () => {});
  return readings;
}

export function opinionOn(byModel: Reading[], byRules: Reading[], meeting: Meeting): Opinion {
  const found = spokenIn(byModel);
  // Where the model noted that something was called off, it may rightly have left the tasks out.
  const unretracted = byModel.filter(({ findings }) => ofKind(findings, "retraction").every(isDoubted));
  const owed = firmTasks(byRules, unretracted, meeting);
  const cause = byRules.length > 0 && causeAgainst(found, owed, missedOf(owed, found, meeting));
  if (!cause) {
    const missed = missedOf(firmTasks(byRules, byModel, meeting), found, meeting);
    return { aside: missed.map((finding) => ({ finding, reason: PASSED_OVER })) };
  }
  const aside = found.map((finding) => ({ finding, reason: NOT_TRUSTED }));
  return { aside, overruled: { cause, readings: byRules } };
}
