import { fold } from "@/lib/language/fold";
import { priorityIn } from "@/lib/language/marks";
import type { Table } from "../table";
import type { PromisedTask } from "../types";
import { type Line, valueAfter } from "./outline";
import { recordsOf } from "./records";
import { DEADLINE, deadlineOf, deadlinesIn, type Facts, namesIn, OWNER } from "./values";

const COLUMNS = {
  title:
    /^(?:(?:项目|任务|工作|事项)(?:名称?|项|事项)?|(?:任务|工作)内容|待办(?:事项)?|行动项|(?:project|task|action)(?: name| items?)?|item|what)$/,
  owners: OWNER,
  goal: /目标|交付物|验收标准|^(?:任务)?(?:描述|说明)$|^(?:goal|target|deliverable|description)/,
  priority: /^(?:优先级别?|级别|priority|pri)$/,
  due: DEADLINE,
  progress: /进展|完成情况|^progress/,
};

const LEADING_PRIORITY =
  /^(?:🔴\s*)?(?:[[【(（]?P\d(?!\w)[\]】)）]?(?:（建议）| \(suggested\))?|待定(?=[|｜])|TBD(?=\|))?[\s|｜:：]*/iu;

/** The tables of the tasks chapter or, where there is none, any table of assignments that reports no progress. */
export function tableTasks(tables: Table[], lines: Line[], facts: Facts): PromisedTask[] {
  const records = tables.flatMap((table) => recordsOf(table, COLUMNS, lines));
  const inChapter = records.filter(({ line }) => line.chapter === "tasks" && !line.beyond);
  const elsewhere = records.filter(
    ({ line, cells }) =>
      "owners" in cells && ("priority" in cells || (!("progress" in cells) && line.chapter !== "progress")),
  );
  return (inChapter.length > 0 ? inChapter : elsewhere).map(({ line, cells }) => {
    const { title = "", owners = "", goal = "", due = "" } = cells;
    const mark = cells.priority ? "" : (LEADING_PRIORITY.exec(title)?.[0] ?? "");
    const priority = priorityIn(cells.priority || mark);
    return {
      title: priority === "P0" ? title.slice(mark.length).replace(/^🔴\s*/u, "") : title.slice(mark.length),
      goal,
      owners: namesIn(owners, facts.attendees),
      priority,
      ...deadlineOf(due, facts),
      pieces: [line.piece],
    };
  });
}

/** A longer line is prose, not a task, and would be slow to pick apart. */
const LONGEST_ENTRY = 1000;
const BOX = /^(?:\[ ?\]|☐|□)\s*/;
const TICKED = /^(?:\[x\]|[☑✅]|~~)/iu;
const NEXT_TASKS = /^(?:下周(?:任务|计划|工作)|tasks for next week|next week)$/;
const NAMED_OWNERS = /(?:负责人|责任人|owners?)[:：]\s*([^，,;；|)）]+)|@([^\s，,、;；:：|()（）]+)/gi;
const ASIDE = /\s*[（(]([^（()）]*)[）)]\s*$/;
const PRIORITY_ASIDE = /(?<=[（(，,【[]\s*)P\d(?=\s*(?:[）)，,】\]]|$))/i;
const LOOSE_ENDS = /[（(【[][\s，,、;；]*[）)】\]]|^[\s，,、:：|-]+|[\s，,、;；:：|—-]+$/g;

/** Takes the owners out of `林岚：写方案`, `写方案 @林岚` or `写方案（林岚，周五）`. */
function withoutOwners(text: string, { attendees }: Facts): { rest: string; owners: string[] } {
  const owners = [...text.matchAll(NAMED_OWNERS)].flatMap(([, labelled, called]) => namesIn(labelled ?? called ?? ""));
  if (owners.length > 0) return { rest: text.replace(NAMED_OWNERS, ""), owners };
  const place = /^[^:：]+(?=[:：])/.exec(text)?.[0] ?? "";
  for (const words of [place, ASIDE.exec(text)?.[1] ?? ""]) {
    const named = namesIn(words, attendees).filter((name) => attendees.includes(name));
    if (named.length === 0) continue;
    const others = named.reduce((left, name) => left.replace(name, ""), words);
    return { rest: text.replace(words, () => others), owners: named };
  }
  return { rest: text, owners: [] };
}

function listedTask(line: Line, member: string, facts: Facts): PromisedTask {
  const text = line.text.replace(BOX, "");
  const { rest, owners } = withoutOwners(text.replace(LEADING_PRIORITY, "").replace(PRIORITY_ASIDE, ""), facts);
  const dueWords = (facts.date && deadlinesIn(rest, facts.date).at(-1)?.words) ?? "";
  // A deadline in mid-sentence is part of the wording; one at the end is a note on it.
  const at = dueWords ? rest.lastIndexOf(dueWords) : -1;
  const trails = at > 0 && /^[\s)）。.]*$/.test(rest.slice(at + dueWords.length));
  const title = trails ? rest.slice(0, at).replace(/(?:截止(?:时间|日期)?|due)?[:：\s]*$/i, "") : rest;
  return {
    title: title
      .replace(/[（(][\s，,、;；]*$/, "")
      .replace(LOOSE_ENDS, "")
      .trim(),
    goal: "",
    owners: owners.length > 0 ? owners : namesIn(member, [member]),
    priority: priorityIn(text),
    ...deadlineOf(dueWords, facts),
    pieces: [line.piece],
  };
}

/** Tasks kept as lists: in the tasks chapter, or under each member. One listed under several people is one task. */
export function listTasks(lines: Line[], facts: Facts): PromisedTask[] {
  const tasks = new Map<string, PromisedTask>();
  let member = "";
  let underLabel = false;
  for (const line of lines.filter(({ text, beyond }) => text && text.length <= LONGEST_ENTRY && !beyond)) {
    const boxed = BOX.test(line.text);
    if (line.opens || (!line.listed && !boxed)) {
      const name = line.text.replace(/[:：]$/, "");
      if (facts.attendees.includes(name) || (line.level > 0 && line.chapter === "members")) member = name;
      if (line.opens) member = "";
      underLabel = valueAfter(NEXT_TASKS, line) !== null;
    } else if (!TICKED.test(line.text) && (boxed || underLabel || line.chapter === "tasks")) {
      const task = listedTask(line, member, facts);
      const same = tasks.get(fold(task.title));
      if (same) same.owners = [...new Set([...same.owners, ...task.owners])];
      else if (task.title) tasks.set(fold(task.title), task);
    }
  }
  return [...tasks.values()];
}
