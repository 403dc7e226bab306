// What follows from a document's items, for the page and the exports alike.
import { numbersIn } from "@/lib/language/numbers";
import { type Translate, translator } from "@/lib/language/phrase";
import { PRIORITIES, STATUS_WORDS, STATUSES } from "@/lib/language/work";
import type { Content } from "./draft";
import { type Fields, type Item, type ItemKind, listOf } from "./items";

export const itemsIn = (content: Content, chapter: string, kind?: ItemKind): Item[] =>
  content.items.filter((item) => item.chapter === chapter && (!kind || item.kind === kind));

export const itemsOf = (content: Content, kind: ItemKind): Item[] => content.items.filter((item) => item.kind === kind);

export const factsOf = (content: Content): Fields => itemsOf(content, "facts")[0]?.fields ?? {};

/** People type it as they say it, such as 第十二次. */
export const meetingNumberOf = (content: Content): number | null =>
  numbersIn((factsOf(content).number ?? "").replace(/[第次]/g, ""))[0] || null;

/** A title's name, and then the date and the meeting's number where they are known. */
export function titleParts(content: Content): string[] {
  const t = translator(content.language);
  const [{ date = "" }, number] = [factsOf(content), meetingNumberOf(content)];
  const [name, ordinal] =
    content.template === "weekly"
      ? [t("工程类会议纪要", "Engineering minutes"), t(`第${number}次周会`, `weekly meeting ${number}`)]
      : [t("会议纪要", "Meeting minutes"), t(`第${number}次会议`, `meeting ${number}`)];
  return [content.title || name, date, number ? ordinal : ""].filter(Boolean);
}

export const withAside = (text: string, aside: string, t: Translate): string =>
  aside ? t(`${text}（${aside}）`, `${text} (${aside})`) : text;

export function titleOf(content: Content): string {
  const t = translator(content.language);
  const [name = "", ...facts] = titleParts(content);
  return content.title || withAside(name, facts.join(t(" ", ", ")), t);
}

export const priorityOf = (item: Item) => PRIORITIES.find((priority) => priority === item.fields.priority) ?? null;

export const statusOf = (item: Item) => STATUSES.find((status) => status === item.fields.status) ?? null;

/** The priority was judged from the discussion, not stated. */
export const isSuggested = (task: Item): boolean =>
  task.flags.some(({ code, field = "priority" }) => code === "suggested" && field === "priority");

/** P0, P1, P2, then those with no priority; otherwise in the document's order. */
export function tasksOf(content: Content): Item[] {
  const tasks = itemsOf(content, "task");
  return [...PRIORITIES, null].flatMap((priority) => tasks.filter((task) => priorityOf(task) === priority));
}

/** A row of the key projects' table: a P0, or one that a person added. Other open tasks are only followed up. */
export const isKeyProgress = (item: Item): boolean =>
  item.fields.priority ? item.fields.priority === "P0" : !item.taskId;

export interface Assignment {
  owners: string[];
  /** A day, or empty. */
  due: string;
  dueWords: string;
}

/** Who has an item and by when. A problem takes both from the task that solves it, while that task exists. */
export function assignmentOf(content: Content, item: Item): Assignment {
  const { solvedBy } = item.fields;
  const task = solvedBy ? content.items.find(({ id }) => id === solvedBy) : undefined;
  const { owners, due = "", dueWords = "" } = (task ?? item).fields;
  return { owners: listOf(owners), due, dueWords };
}

const PUNCTUATION = /[，。；！？（,.;!?(\n]/;

function reportedText(item: Item, t: Translate): string {
  const status = statusOf(item);
  const word = status ? t(...STATUS_WORDS[status]) : "";
  const { progress = "" } = item.fields;
  if (!progress) return word;
  if (progress.startsWith(word)) return progress;
  if (/^[（(]/.test(progress)) return t(word + progress, `${word} ${progress}`);
  if (status === "not_done" && !PUNCTUATION.test(progress)) return withAside(word, progress, t);
  return t(`${word}，${progress}`, `${word}: ${progress}`);
}

/** The state as reported, and after it what the meeting said. */
export function progressText(item: Item, t: Translate): string {
  const reported = reportedText(item, t);
  const { said } = item.fields;
  if (!said) return reported;
  const stop = /[。；！？.;!?]$/.test(reported) ? t("", " ") : t("；", ". ");
  return (reported && reported + stop) + t(`会上：${said}`, `In the meeting: ${said}`);
}

/** Empty when the last meeting left no problems. */
export function pastProblemsText(problems: Item[], t: Translate): string {
  const { length } = problems;
  const solved = problems.filter((problem) => statusOf(problem) === "done").length;
  return length
    ? t(`上周 ${length} 个问题，已解决 ${solved} 个`, `Last week's problems: ${solved} of ${length} solved`)
    : "";
}

export interface MemberBlock {
  name: string;
  done: Item[];
  doing: Item[];
  feedback: Item[];
  tasks: Item[];
}

/** One for each member, even if empty, then one for anyone else who has work or feedback. */
export function memberBlocks(content: Content): MemberBlock[] {
  const [work, feedback, tasks] = [itemsOf(content, "work"), itemsOf(content, "feedback"), tasksOf(content)];
  const memberOf = (item: Item) => item.fields.member ?? "";
  return [...new Set([...content.members, ...work.map(memberOf), ...feedback.map(memberOf)])].map((name) => {
    const own = work.filter((item) => memberOf(item) === name);
    return {
      name,
      done: own.filter((item) => statusOf(item) === "done"),
      doing: own.filter((item) => statusOf(item) !== "done"),
      feedback: feedback.filter((item) => memberOf(item) === name),
      tasks: tasks.filter((task) => listOf(task.fields.owners).includes(name)),
    };
  });
}
