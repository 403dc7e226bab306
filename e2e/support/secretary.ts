import type { ModelRequest } from "./model-server";

export const CHAT = `方敏 2026/5/7 14:30
客服每天都在接问退款的电话，能不能让用户自己查退款进度

唐悦 2026/5/7 14:32
订单页加一条时间线就行，短信先不做

方敏 2026/5/7 14:35
好，退款进度这件事就这么定了`;

/** The number that a prompt gives the first line with these words. */
export const lineOf = (prompt: string, words: string) =>
  Number.parseInt(prompt.split("\n").find((line) => /^\d+ /.test(line) && line.includes(words)) ?? "0", 10);

/** A model's answers about the idea in `CHAT`, by the opening of the instructions. */
const ANSWERS: Record<string, (prompt: string) => object> = {
  "You prepare an idea": (prompt) => ({
    settled: [{ topic: "scope", text: "订单页加时间线，不发短信。", lines: [lineOf(prompt, "时间线")] }],
    questions: [
      { topic: "urgency", kind: "single", text: "什么时候上线？", options: ["两周内", "不急"] },
      { topic: "criteria", kind: "multiple", text: "要显示哪些状态？", options: ["审核中", "已到账", "已驳回"] },
      { topic: "criteria", kind: "number", text: "状态最多延迟几分钟？" },
      { topic: "dependencies", kind: "yesNo", text: "需要支付渠道配合吗？" },
      { topic: "scope", kind: "open", text: "历史订单怎么处理？" },
    ],
  }),
  "You are the requirements analyst": (prompt) => ({
    background: { text: "用户看不到退款进度，只能打电话问客服。", lines: [lineOf(prompt, "客服")] },
    goals: [{ text: "用户不必联系客服就能知道退款到了哪一步。", lines: [lineOf(prompt, "客服")] }],
    stories: [{ text: "申请退款的用户想在订单页看到进度。", lines: [lineOf(prompt, "客服")] }],
    requirements: [{ title: "退款时间线", text: "订单页按时间列出退款的每一步。", lines: [lineOf(prompt, "时间线")] }],
    excluded: [{ text: "短信通知。", lines: [lineOf(prompt, "短信")] }],
    criteria: [
      {
        text: prompt.includes("Revise") ? "手机上也能看到退款时间线。" : "订单页能看到退款时间线。",
        lines: [lineOf(prompt, "时间线")],
      },
    ],
    questions: ["历史订单是否补显示？"],
  }),
  "You are the technical assessor": () => ({
    approach: ["读取已有的退款状态，在订单页展示。"],
    risks: ["渠道回调可能迟到，页面应显示更新时间。"],
    subtasks: [
      { title: "设计退款状态", goal: "一份状态说明", skills: ["方案设计"], days: 1 },
      { title: "开发时间线页面", goal: "可用的订单页", skills: ["前端"], after: [1], days: 3 },
    ],
  }),
  "You are the scheduler": () => ({ advice: ["先定状态，页面才能开工。"] }),
  "You carry out one subtask": (prompt) =>
    prompt.includes("Decided:")
      ? { summary: "退款分三个状态。", sections: [{ title: "状态", points: ["已申请、审核中、已到账。"] }] }
      : {
          choice: {
            question: "被驳回的退款要显示原因吗？",
            options: [
              { label: "显示原因", impact: "少一些来电，但要先整理话术" },
              { label: "只显示已驳回", impact: "做得快，但用户还会来问" },
            ],
            recommended: 1,
          },
        },
  "Hold each acceptance criterion": (prompt) => ({
    criteria: [{ id: 1, verdict: "met", why: "时间线已在订单页上线。", lines: [lineOf(prompt, "已上线")] }],
  }),
};

/** Undefined for a request that is not the secretary's. */
export const secretaryAnswer = ({ system, prompt }: Pick<ModelRequest, "system" | "prompt">) =>
  Object.entries(ANSWERS).find(([opening]) => system.startsWith(opening))?.[1](prompt);
