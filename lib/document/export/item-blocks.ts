import type { Translate } from "@/lib/language/phrase";
import {
  assignmentOf,
  isKeyProgress,
  memberBlocks,
  pastProblemsText,
  priorityOf,
  progressText,
  tasksOf,
} from "../derive";
import type { Content } from "../draft";
import { type Item, type ItemKind, listOf } from "../items";
import { chainText, subtasksOf } from "../subtasks";
import { type Block, heading, list, paragraph, table, under } from "./block";
import {
  dueText,
  feedbackText,
  joined,
  labelled,
  ownersText,
  priorityText,
  topicTitle,
  undecided,
  workText,
} from "./wording";

export interface Place {
  content: Content;
  t: Translate;
  /** The level of the headings that items bring with them. */
  level: 3 | 4;
  /** Under a bold label, not a heading, so there is less room. */
  runIn: boolean;
}

type Writer = (items: Item[], place: Place) => Block[];

const texts = (items: Item[]) => items.map((item) => item.fields.text);

const facts: Writer = ([item], { t }) => {
  const { date, attendees, recorder } = item?.fields ?? {};
  const line = (label: string, value?: string) => value && labelled(label, value, t);
  return list("bullet", [
    line(t("会议时间", "Date"), date),
    line(t("参会人员", "Attendees"), joined(listOf(attendees), t)),
    line(t("记录整理人", "Recorder"), recorder),
  ]);
};

const progress: Writer = (items, { content, t }) =>
  table(
    [
      { title: t("项目名称", "Project"), width: 24 },
      { title: t("负责人", "Owner"), width: 13 },
      { title: t("截止时间", "Deadline"), width: 15 },
      { title: t("项目进展情况", "Progress"), width: 48 },
    ],
    (content.template === "weekly" ? items.filter(isKeyProgress) : items).map((item) => [
      item.fields.title ?? "",
      ownersText(listOf(item.fields.owners), t),
      dueText(item.fields, t),
      progressText(item, t),
    ]),
  );

const problem: Writer = (items, { content, t, level }) =>
  items.flatMap((item, i) => {
    const { title = "", description, solutions } = item.fields;
    const assignment = assignmentOf(content, item);
    return [
      heading(level, `${t("问题", "Problem ")}${i + 1}: ${title}`),
      ...paragraph(description, t("问题描述", "Description")),
      ...list("number", listOf(solutions), t("解决方案", "Solutions")),
      ...paragraph(ownersText(assignment.owners, t), t("责任人", "Owner")),
      ...paragraph(dueText({ due: assignment.due, dueWords: assignment.dueWords }, t), t("截止时间", "Deadline")),
    ];
  });

export function taskColumns({ template }: Content, t: Translate) {
  const weekly = template === "weekly";
  return [
    { title: weekly ? t("项目名称", "Project") : t("任务", "Task"), width: 26 },
    { title: t("负责人", "Owner"), width: 13 },
    { title: weekly ? t("下周会前目标", "Goal by next meeting") : t("目标", "Goal"), width: 33 },
    { title: t("优先级", "Priority"), width: 13 },
    { title: t("截止时间", "Deadline"), width: 15 },
  ];
}

const task: Writer = (items, { content, t }) =>
  table(
    taskColumns(content, t),
    tasksOf({ ...content, items }).map((item) => [
      item.fields.title ?? "",
      ownersText(listOf(item.fields.owners), t),
      item.fields.goal ?? "",
      priorityText(item, t),
      dueText(item.fields, t),
    ]),
    items.filter((item) => priorityOf(item) === "P0").length,
  );

const subtask: Writer = (_, { content, t }) => {
  const subtasks = subtasksOf(content);
  const numberOf = (id: string) => String(subtasks.findIndex((other) => other.id === id) + 1);
  const rows = table(
    [
      { title: t("子任务", "Subtask"), width: 25 },
      { title: t("交付物", "Deliverable"), width: 32 },
      { title: t("所需技能", "Skills"), width: 13 },
      { title: t("负责人", "Owner"), width: 11 },
      { title: t("依赖", "After"), width: 9 },
      { title: t("工作日", "Days"), width: 10 },
    ],
    subtasks.map(({ id, title, goal, skills, owners, after, days }) => [
      `${numberOf(id)}. ${title}`,
      goal,
      joined(skills, t),
      ownersText(owners, t),
      joined(after.map(numberOf), t),
      String(days ?? ""),
    ]),
  );
  return [...rows, ...paragraph(chainText(content, t))];
};

/** Members' blocks draw on the whole document: their feedback and their tasks too. */
const work: Writer = (_, { content, t, level }) =>
  memberBlocks(content).flatMap(({ name, done, doing, feedback, tasks }) => {
    const ongoing = doing.map((item) => workText(item, t));
    const remarks = feedback.map((item) => feedbackText(item, t));
    const next = tasks.map((item) => `${priorityText(item, t)}|${item.fields.title ?? ""}`);
    return under(heading(level, name || undecided(t)), [
      ...list("done", texts(done), t("上周完成", "Done last week")),
      ...list("bullet", ongoing, t("进行中", "In progress")),
      ...list("bullet", remarks, t("收到的反馈/学习建议", "Feedback and advice")),
      ...list("check", next, t("下周任务", "Tasks for next week")),
    ]);
  });

const topic: Writer = (items, { t, runIn }) => {
  const lines = items.map((item) => {
    const { title, text } = item.fields;
    return title && text ? labelled(title, text, t) : topicTitle(item);
  });
  const brief = runIn && items.every(({ fields }) => !fields.text);
  return brief ? paragraph(joined(lines.filter(Boolean), t)) : list("number", lines);
};

const entry: Writer = (items) =>
  [...new Set(items.map(({ fields }) => fields.member || undefined))].flatMap((member) =>
    list("bullet", texts(items.filter(({ fields }) => (fields.member || undefined) === member)), member),
  );

/** How a run of items of one kind is written, in whichever template. */
export const WRITERS: Record<ItemKind, Writer> = {
  facts,
  progress,
  problem,
  pastProblem: (items, { t }) => paragraph(pastProblemsText(items, t)),
  task,
  subtask,
  work,
  // Written in its member's block.
  feedback: () => [],
  decision: (items) => list("number", texts(items)),
  topic,
  entry,
  paragraph: (items) => texts(items).flatMap((text) => paragraph(text)),
  // Written as a chapter of its own.
  heading: () => [],
};
