import type { Section } from "./section";

export const prd: Section[] = [
  { id: "background", heading: ["背景", "Background"], level: 2, holds: "paragraph" },
  { id: "goals", heading: ["目标", "Goals"], level: 2, holds: "entry" },
  { id: "stories", heading: ["用户与场景", "Users and stories"], level: 2, holds: "entry" },
  { id: "requirements", heading: ["需求", "Requirements"], level: 2, holds: "topic", noun: ["需求", "Requirement"] },
  { id: "excluded", heading: ["本期不做", "Out of scope"], level: 2, holds: "entry" },
  { id: "criteria", heading: ["验收标准", "Acceptance criteria"], level: 2, holds: "entry" },
  { id: "assessment", heading: ["技术评估", "Technical assessment"], level: 2, holds: "entry" },
  { id: "subtasks", heading: ["子任务", "Subtasks"], level: 2, holds: "subtask" },
  { id: "schedule", heading: ["排期建议", "Schedule"], level: 2, holds: "entry" },
  { id: "questions", heading: ["待确认问题", "Open questions"], level: 2, holds: "entry" },
];

/** What an AI agent hands in. */
export const deliverable: Section[] = [
  { id: "summary", heading: ["结论", "Summary"], level: 2, holds: "paragraph" },
  { id: "body", heading: ["正文", "Detail"], level: 2, holds: "entry" },
  { id: "limits", heading: ["假设与未核实之处", "Assumptions and what is unverified"], level: 2, holds: "entry" },
];

export const acceptance: Section[] = [
  { id: "summary", heading: ["结论", "Summary"], level: 2, holds: "paragraph" },
  { id: "criteria", heading: ["逐条验收", "Each criterion"], level: 2, holds: "topic", noun: ["验收项", "Criterion"] },
  { id: "results", heading: ["各子任务的结果", "Each subtask's result"], level: 2, holds: "entry" },
];
