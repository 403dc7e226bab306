import type { CalendarEntry, Entry, Message } from "@/lib/channels/message";
import { joined, labelled, undecided } from "@/lib/document/export/wording";
import { type Phrase, type Translate, translator } from "@/lib/language/phrase";
import { changedFields, type News, type Outcomes, type TOLD_FIELDS, type ToldTask } from "./told";

const FIELD_WORDS: Record<(typeof TOLD_FIELDS)[number], Phrase> = {
  title: ["名称", "Name"],
  goal: ["目标", "Goal"],
  owners: ["负责人", "Owners"],
  priority: ["优先级", "Priority"],
  deadline: ["截止时间", "Deadline"],
};

function changesOf(was: ToldTask, is: ToldTask, t: Translate): string[] {
  const worded = (value: string | string[]) => joined([value].flat(), t) || undecided(t);
  return changedFields(was, is).map((field) =>
    labelled(t(...FIELD_WORDS[field]), `${worded(was[field])} → ${worded(is[field])}`, t),
  );
}

function fateOf({ id }: ToldTask, { tasks }: Outcomes, t: Translate): string {
  const task = tasks.find((other) => other.id === id);
  if (!task || task.outcome === "drop") return t("已取消", "Cancelled");
  if (task.outcome === "done") return t("已完成", "Done");
  if (task.owners.length === 0) return t("负责人待定", "No owner yet");
  return t(`改由${joined(task.owners, t)}负责`, `Handed over to ${joined(task.owners, t)}`);
}

function ownEntry({ title, goal, owners, priority, deadline }: ToldTask, name: string, t: Translate): Entry {
  const others = owners.filter((owner) => owner !== name);
  const facts = [
    labelled(t(...FIELD_WORDS.deadline), deadline || undecided(t), t),
    labelled(t(...FIELD_WORDS.priority), priority || undecided(t), t),
    others.length > 0 && labelled(t("共同负责", "With"), joined(others, t), t),
  ];
  const aim = goal && goal !== title ? [labelled(t(...FIELD_WORDS.goal), goal, t)] : [];
  return { text: title, details: [...aim, facts.filter(Boolean).join(" · ")] };
}

const overviewEntry = ({ title, owners, priority, deadline }: ToldTask, t: Translate): Entry => ({
  text: [priority, title, deadline, owners.length === 0 && t("负责人待定", "No owner yet")].filter(Boolean).join(" · "),
  people: owners,
});

function calendarOf({ added, changed, released }: News, sequence: number): CalendarEntry[] {
  const entry = ({ id, title, due }: ToldTask, cancelled = false) =>
    due ? [{ id, sequence, title, day: due, cancelled }] : [];
  return [
    ...added.flatMap((task) => entry(task)),
    ...changed.flatMap(({ is, was }) => (is.due ? entry(is) : entry(was, true))),
    ...released.flatMap((task) => entry(task, true)),
  ];
}

const plain = (texts: string[]): Entry[] => texts.map((text) => ({ text }));

interface Occasion {
  meeting: Outcomes;
  news: News;
  /** An earlier message may have reached this recipient. */
  correction: boolean;
}

const titleOf = ({ correction }: Occasion, title: string, t: Translate) =>
  correction ? t(`【更正】${title}`, `[Correction] ${title}`) : title;

/** `sequence` rises from each mail to the next, so that a calendar takes the later deadline. */
export function ownerMail(occasion: Occasion, name: string, sequence: number): Message {
  const { meeting, news, correction } = occasion;
  const t = translator(meeting.language);
  const changed = news.changed.map(({ is, was }) => ({ text: is.title, details: changesOf(was, is, t) }));
  const released = news.released.map((task) => ({ text: task.title, details: [fateOf(task, meeting, t)] }));
  return {
    language: meeting.language,
    title: titleOf(occasion, t(`你的任务：${meeting.title}`, `Your tasks: ${meeting.title}`), t),
    intro: correction
      ? t(`${name}，纪要有更正，与你有关的如下。`, `${name}, the minutes were corrected. This is what concerns you.`)
      : t(`${name}，这是本次会议与你有关的安排。`, `${name}, this is what the meeting means for you.`),
    sections: [
      { heading: t("你的任务", "Your tasks"), entries: news.added.map((task) => ownEntry(task, name, t)) },
      { heading: t("有变动的任务", "Changed tasks"), entries: changed },
      { heading: t("不再由你负责", "No longer yours"), entries: released },
      { heading: t("关键决策", "Key decisions"), entries: plain(news.decided) },
      { heading: t("不再有效的决策", "Decisions that no longer stand"), entries: plain(news.undone) },
    ],
    calendar: calendarOf(news, sequence),
  };
}

export function groupCard(occasion: Occasion): Message {
  const { meeting, news, correction } = occasion;
  const t = translator(meeting.language);
  const changed = news.changed.map(({ is, was }) => ({
    text: is.title,
    details: changesOf(was, is, t),
    people: is.owners,
  }));
  const removed = news.released.map((task) => ({
    text: task.title,
    details: [fateOf(task, meeting, t)],
    people: task.owners,
  }));
  const hasTopics = !correction && meeting.topics.length > 0;
  return {
    language: meeting.language,
    title: titleOf(occasion, meeting.title, t),
    intro: hasTopics ? labelled(t("议题", "Topics"), joined(meeting.topics, t), t) : undefined,
    sections: [
      { heading: t("关键决策", "Key decisions"), entries: plain(news.decided) },
      { heading: t("不再有效的决策", "Decisions that no longer stand"), entries: plain(news.undone) },
      { heading: t("任务", "Tasks"), entries: news.added.map((task) => overviewEntry(task, t)) },
      { heading: t("有变动的任务", "Changed tasks"), entries: changed },
      { heading: t("不再进行的任务", "Tasks that have ended"), entries: removed },
    ],
  };
}
