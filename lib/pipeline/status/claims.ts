import { oneLine } from "@/lib/channels/message";
import { likeness } from "@/lib/language/likeness";
import { statusIn } from "@/lib/language/marks";
import { sentencesOf } from "@/lib/language/sentences";
import type { Status } from "@/lib/language/work";
import type { Report, ReportEntry } from "@/lib/sources/types";
import { isOpen } from "../ledger/states";
import { finding } from "../minutes/finding";
import { pairUp, sameWork } from "../minutes/same-work";
import type { Input, TrackedTask } from "./input";

const SAME_ENTRY = 0.6;
/** A reply is known to be about its sender's few tasks, and names them loosely. */
const SAME_IN_REPLY = 0.3;
const MOST_CHARACTERS = 2000;

/** What a report or a mail says of a task. It is not in the ledger, and changes nothing by itself. */
export interface Claim {
  key: string;
  input: Input;
  taskId: string;
  status: Status | null;
  words: string;
}

type Said = Pick<Claim, "taskId" | "status" | "words">;

/** Nothing when two tasks fit equally well. */
function taskNamedBy(text: string, tasks: TrackedTask[], least: number): string | undefined {
  const [best, second] = tasks
    .map(({ id, title }) => ({ id, score: likeness(text, title) }))
    .sort((a, b) => b.score - a.score);
  return best && best.score >= least && best.score !== second?.score ? best.id : undefined;
}

type Entry = Pick<ReportEntry, "title" | "detail" | "priority" | "status">;

/** A paragraph of prose can speak of several tasks, so each of its sentences counts alone. */
function entriesOf({ structured, done, doing, problems }: Report): Entry[] {
  if (!structured)
    return [...done, ...doing, ...problems]
      .flatMap(({ pieces }) => pieces.flatMap(({ text }) => sentencesOf(text, MOST_CHARACTERS)))
      .map((title) => ({ title: title.trim(), detail: "", priority: null, status: statusIn(title) }));
  return [
    ...done.map((entry) => ({ ...entry, status: entry.status ?? "done" })),
    ...doing.map((entry) => ({ ...entry, status: entry.status ?? "in_progress" })),
    ...problems.filter(({ status }) => status === "blocked"),
  ];
}

/** As minutes recognise a task that a report has reworded. */
const rewording = (entry: Entry, { title, goal, priority, owners }: TrackedTask): number =>
  sameWork(
    finding({ kind: "update", origin: "report", ...entry, owners }),
    finding({ kind: "open", origin: "ledger", title, detail: goal, priority, owners }),
  );

function saidInReport(report: Report, tasks: TrackedTask[]): Said[] {
  const entries = entriesOf(report);
  const taskIds = new Map(entries.map((entry) => [entry, taskNamedBy(entry.title, tasks, SAME_ENTRY)]));
  const unnamed = tasks.filter(({ id, state }) => isOpen(state) && ![...taskIds.values()].includes(id));
  const unmatched = entries.filter((entry) => report.structured && !taskIds.get(entry));
  for (const [entry, { id }] of pairUp(unmatched, unnamed, rewording)) taskIds.set(entry, id);
  return [...taskIds].flatMap(([{ title, detail, status }, taskId]) =>
    taskId ? [{ taskId, status, words: oneLine([title, detail].filter(Boolean).join(" · ")) }] : [],
  );
}

/** Where mail clients begin the mail that is answered, or a signature. */
const QUOTED =
  /^\s*(?:>|-- ?$|[-_=]{8,}|-{2,} ?(?:原始邮件|回复的原邮件|original message|forwarded)|(?:发件人|寄件者|from)\s*[:：]|.{0,160}(?:写道|寫道|\bwrote)\s*[:：]\s*$|(?:发自我的|sent from my))/im;

export const ownWordsOf = (mail: string): string =>
  [...(mail.split(QUOTED)[0] ?? "").trim()].slice(0, MOST_CHARACTERS).join("");

/** A clause that names no task goes on about the one before it, or about the only task of the mail it answers. */
function saidInReply(text: string, tasks: TrackedTask[], aboutTasks: string[]): Said[] {
  const [only] = aboutTasks.length === 1 ? tasks.filter(({ id }) => id === aboutTasks[0]) : [];
  const words = new Map<string, string>();
  for (const line of text.split("\n")) {
    let current = only?.id;
    for (const clause of `${line.trim()}\n`.split(/(?<=[，。；！？;!?]|[,.] )/)) {
      current = taskNamedBy(clause, tasks, SAME_IN_REPLY) ?? current;
      if (current) words.set(current, (words.get(current) ?? "") + clause);
    }
  }
  const said = [...words].map(([taskId, all]) => ({ taskId, status: statusIn(all), words: all.trim() }));
  return said.filter(({ words }) => words);
}

/** People speak only for their own tasks. */
export function claimsIn(input: Input, tasks: TrackedTask[]): Claim[] {
  const own = tasks.filter(({ owners }) => owners.includes(input.who));
  const said =
    input.kind === "report"
      ? saidInReport(input.report, own)
      : input.kind === "reply"
        ? saidInReply(input.text, own, input.aboutTasks)
        : [];
  // The later of two entries on one task counts, so a finished part never closes work that goes on.
  const latest = new Map(said.map((one) => [one.taskId, one]));
  return [...latest.values()].map((one) => ({ ...one, input, key: `claim:${input.id}:${one.taskId}` }));
}
