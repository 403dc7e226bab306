import type { Field, Item, ItemKind } from "@/lib/document/items";
import type { Phrase } from "@/lib/language/phrase";

export const FIELD_LABELS: Record<Field, Phrase> = {
  date: ["会议时间", "Date"],
  number: ["第几次", "Number"],
  attendees: ["参会人员", "Attendees"],
  recorder: ["记录整理人", "Recorder"],
  title: ["标题", "Title"],
  owners: ["负责人", "Owner"],
  priority: ["优先级", "Priority"],
  due: ["截止时间", "Deadline"],
  dueWords: ["期限原话", "Deadline as said"],
  status: ["状态", "Status"],
  promised: ["上周承诺", "Promised"],
  progress: ["周报", "Reported"],
  said: ["会上", "Said"],
  saidStatus: ["会上的状态", "Status as said"],
  outcome: ["去向", "Outcome"],
  description: ["问题描述", "Description"],
  solutions: ["解决方案", "Solutions"],
  solvedBy: ["对应任务", "Solved by"],
  goal: ["目标", "Goal"],
  skills: ["所需技能", "Skills"],
  after: ["依赖", "After"],
  days: ["工作日", "Working days"],
  member: ["成员", "Member"],
  text: ["内容", "Text"],
  tone: ["类型", "Kind"],
};

export const KIND_LABELS: Record<ItemKind, Phrase> = {
  facts: ["会议信息", "Meeting"],
  progress: ["进展", "Progress"],
  problem: ["问题", "Problem"],
  pastProblem: ["上周问题", "Last week's problem"],
  task: ["任务", "Task"],
  subtask: ["子任务", "Subtask"],
  work: ["工作", "Work"],
  feedback: ["反馈", "Feedback"],
  decision: ["决策", "Decision"],
  topic: ["议题", "Topic"],
  entry: ["条目", "Entry"],
  paragraph: ["段落", "Paragraph"],
  heading: ["章节", "Chapter"],
};

export const nameOf = ({ fields }: Item): string => fields.title || fields.text || "";
