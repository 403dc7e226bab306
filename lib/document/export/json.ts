import { translator } from "@/lib/language/phrase";
import {
  assignmentOf,
  factsOf,
  isKeyProgress,
  itemsOf,
  memberBlocks,
  priorityOf,
  progressText,
  statusOf,
  tasksOf,
} from "../derive";
import type { Content } from "../draft";
import { type Item, listOf } from "../items";
import { toneOf, topicTitle } from "./wording";

const evidenceOf = (item: Item) =>
  item.evidence.map(({ source, lines, quote }) => ({
    source: source.slice(source.lastIndexOf("/") + 1),
    lines,
    quote,
  }));

const textOf = (item: Item) => item.fields.text ?? "";

/** The public shape that scripts depend on: keys may be added, never renamed or left out. */
export function toJson(content: Content) {
  const t = translator(content.language);
  const { date, number, attendees, recorder = "" } = factsOf(content);
  const assigned = (item: Item) => {
    const { owners, due } = assignmentOf(content, item);
    return { title: item.fields.title ?? "", owners, due: due || null };
  };
  return {
    meeting: { date: date || null, number: Number(number) || null, attendees: listOf(attendees), recorder },
    p0: itemsOf(content, "progress")
      .filter(isKeyProgress)
      .map((item) => ({
        ...assigned(item),
        status: statusOf(item) ?? "not_done",
        progress: progressText(item, t),
        evidence: evidenceOf(item),
      })),
    problems: itemsOf(content, "problem").map((item) => ({
      ...assigned(item),
      description: item.fields.description ?? "",
      solutions: listOf(item.fields.solutions),
      evidence: evidenceOf(item),
    })),
    tasks: tasksOf(content).map((item) => ({
      ...assigned(item),
      goal: item.fields.goal ?? "",
      priority: priorityOf(item),
      evidence: evidenceOf(item),
    })),
    members: memberBlocks(content).map(({ name, done, doing }) => ({
      name,
      done: done.map(textOf),
      doing: doing.map(textOf),
    })),
    feedback: itemsOf(content, "feedback").map((item) => ({
      member: item.fields.member ?? "",
      kind: toneOf(item),
      text: textOf(item),
      evidence: evidenceOf(item),
    })),
    decisions: itemsOf(content, "decision").map((item) => ({ text: textOf(item), evidence: evidenceOf(item) })),
    topics: itemsOf(content, "topic").map(topicTitle),
  };
}

export type MinutesJson = ReturnType<typeof toJson>;
