import type { Section } from "./section";

/** The four chapters after the summary are named for their verdicts. */
export const status: Section[] = [
  { id: "summary", heading: ["概况", "Summary"], level: 2, holds: "paragraph" },
  { id: "escalate", heading: ["需要介入", "To escalate"], level: 2, holds: "topic" },
  { id: "chase", heading: ["需要催办", "To chase"], level: 2, holds: "topic" },
  { id: "close", heading: ["可以关闭", "To close"], level: 2, holds: "topic" },
  { id: "nothing", heading: ["无需处理", "Nothing to do"], level: 2, holds: "topic" },
  { id: "inputs", heading: ["本期输入", "Inputs of the period"], level: 2, holds: "entry" },
];
