import type { Section } from "./section";

export const weekly: Section[] = [
  { id: "facts", heading: ["一、会议信息", "I. Meeting"], level: 2, holds: "facts" },
  { id: "work", heading: ["二、工作内容", "II. Work"], level: 2 },
  { id: "progress", heading: ["1. 重点项目进展情况汇总", "1. Progress on key projects"], level: 3, holds: "progress" },
  { id: "problems", heading: ["2. 重点项目问题及解决方案", "2. Problems and solutions"], level: 3, holds: "problem" },
  { id: "tasks", heading: ["3. 下周工作安排", "3. Next week's tasks"], level: 3, holds: "task" },
  // Also holds each member's feedback, and shows their tasks.
  { id: "members", heading: ["4. 组内成员工作进展", "4. Members' progress"], level: 3, holds: "work" },
  { id: "closing", heading: ["三、会议总结", "III. Summary"], level: 2 },
  { id: "topics", heading: ["核心议题", "Core topics"], level: "label", holds: "topic" },
  { id: "decisions", heading: ["关键决策", "Key decisions"], level: "label", holds: "decision" },
  // Has no items of its own: it shows the P0 tasks.
  { id: "focus", heading: ["下周工作重点", "Next week's focus"], level: "label" },
];

export const discussion: Section[] = [
  { id: "facts", heading: ["会议信息", "Meeting"], level: 2, holds: "facts" },
  { id: "summary", heading: ["摘要", "Summary"], level: 2, holds: "paragraph" },
  { id: "topics", heading: ["议题", "Topics"], level: 2, holds: "topic" },
  { id: "decisions", heading: ["关键决策", "Key decisions"], level: 2, holds: "decision" },
  { id: "problems", heading: ["问题及解决方案", "Problems and solutions"], level: 2, holds: "problem" },
  { id: "tasks", heading: ["任务安排", "Tasks"], level: 2, holds: "task" },
];
