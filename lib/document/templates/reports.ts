import type { Section } from "./section";

export const personal: Section[] = [
  { id: "name", heading: ["姓名", "Name"], level: "label", holds: "paragraph" },
  { id: "work", heading: ["本周工作", "This week's work"], level: 2, holds: "entry" },
  { id: "plan", heading: ["下周计划", "Next week's plan"], level: 2, holds: "entry" },
  { id: "reading", heading: ["论文与阅读", "Papers and reading"], level: 2, holds: "entry" },
  { id: "problems", heading: ["遇到的问题", "Problems"], level: 2, holds: "entry" },
  { id: "support", heading: ["需要的支持", "Help needed"], level: 2, holds: "entry" },
];

export const group: Section[] = [
  { id: "members", heading: ["成员进展", "Members"], level: 2, holds: "entry" },
  { id: "problems", heading: ["共同问题", "Shared problems"], level: 2, holds: "entry" },
  { id: "coverage", heading: ["覆盖情况", "Coverage"], level: 2, holds: "entry" },
];

export const brief: Section[] = [
  { id: "actions", heading: ["本周进展", "Progress this week"], level: 2, holds: "entry" },
];
