import { fold, matchesOf } from "@/lib/language/fold";
import { clausesOf } from "../cues";
import { FIELDS, type ReportField } from "../fields";

export const ADD = "再?(?:加上|加一[条项句]|增加|添加|补充|补上|新增|加|写上)|add";
export const REPLACE = "(?:改|换|更新|替换)[成为]|should be|replace with";
export const REMOVE = "删掉|删除|删去|去掉|remove|delete|drop";

/** The full names count anywhere. The short ones are everyday words, and count only where they stand as a name. */
const NAMES: Record<ReportField, [full: string, short: string]> = {
  work: ["[本这]周的?(?:工作|进展)|this week's work", "工作|进展|work"],
  plan: ["下周的?(?:工作)?计划|下周工作|next week's plan", "计划|下周|plans?"],
  reading: ["论文与阅读|论文阅读|papers and reading", "论文|阅读|文献|reading|papers"],
  problems: ["遇到的问题", "问题|困难|problems"],
  support: ["需要的支持|所需支持|help needed|support needed", "支持|求助|support"],
};
const BEFORE = "(?<=^|[把在从到进给和与、请周报的:\\s])";
const AFTER = `(?= ?(?:$|[:,;。.和与、里中]|那?一?[栏项块]|部分|的?第|写|不|别|保持|清空|精简|润色|field|and\\b|${ADD}|${REPLACE}|${REMOVE}))`;
const PATTERNS = FIELDS.map((field) => {
  const [full, short] = NAMES[field];
  return [field, new RegExp(`${full}|${BEFORE}(?:${short})${AFTER}`, "g")] as const;
});

/** What follows these is the new wording, in which a field's name is only a word. */
const CONTENT = new RegExp(`((?<!周报|report):|(?:${ADD}|${REPLACE})(?![到进在]| .* to )).*`, "s");
const SPARED = /不[要用必]?[动改变]|别[动改碰]|保持|照旧|除了|\b(?:leave|keep|except|don't|do not)\b/;

/** The fields that one clause names, and where the last name ends. */
export function namesIn(clause: string): { fields: ReportField[]; end: number; spared: boolean } {
  const command = fold(clause).replace(CONTENT, "$1");
  const found = PATTERNS.flatMap(([field, name]) =>
    matchesOf(command, name).map(({ 0: words, index }) => ({ field, index, end: index + words.length })),
  );
  // 工作 inside 下周工作计划 is not this week's work.
  const whole = found.filter(
    (one) => !found.some((other) => other !== one && other.index <= one.index && other.end >= one.end),
  );
  return {
    fields: [...new Set(whole.map(({ field }) => field))],
    end: Math.max(0, ...whole.map(({ end }) => end)),
    spared: SPARED.test(command),
  };
}

/** The fields that an instruction asks to change, and those that it asks to leave alone. */
export function namedIn(instruction: string): { named: ReportField[]; spared: ReportField[] } {
  const clauses = clausesOf(instruction).map((clause) => namesIn(clause.trim()));
  const fieldsWhere = (spared: boolean) =>
    FIELDS.filter((field) => clauses.some((clause) => clause.spared === spared && clause.fields.includes(field)));
  return { named: fieldsWhere(false), spared: fieldsWhere(true) };
}

const EDITING = new RegExp(`${REPLACE}|${REMOVE}|简洁|精简|润色|改写|\\b(?:shorter|reword)\\b`);

/** Whether a request is about a report that is already there, and not for one to be gathered. */
export const isInstruction = (request: string): boolean =>
  namedIn(request).named.length > 0 || EDITING.test(fold(request).replace(/:.*/s, ""));
