import { z } from "zod";
import type { Content } from "@/lib/document/draft";
import { termsOf } from "@/lib/language/likeness";
import type { Phrase } from "@/lib/language/phrase";
import { estimateTokens } from "@/lib/language/tokens";
import type { RunContext } from "../../context";
import { unsupportedNumbers } from "../../evidence";
import { houseRules, sparse } from "../../minutes/model/asker";
import type { ReportDraft } from "../draft";
import { byField, FIELDS, type FieldLines, linesOf, type ReportField } from "../fields";
import { type Asker, promptOf } from "../sort";
import { changesToRead } from "./changes";
import { followByRules } from "./commands";
import { namedIn } from "./named";

const INSTRUCT = `Change a person's weekly report as their Request says, and no further.
{"<field>":["every entry of that field after the change"]} for each field that changes, among those that may. Copy untouched entries exactly. Add no fact or figure that is in neither the report nor the Request.
If you cannot tell what to change: {"question":"one short question"}`;

const answerSchema = sparse({ ...byField(() => z.array(z.string()).optional()), question: z.string().optional() });

const WHICH_FIELD: Phrase = [
  "要改哪一栏？请写明是本周工作、下周计划、论文与阅读、遇到的问题，还是需要的支持。",
  "Which field should change: this week's work, next week's plan, papers and reading, problems, or help needed?",
];
const HOW: Phrase = [
  "具体怎么改？没有配置模型时，请这样写：“下周计划加上：……”“本周工作改成：……”或“问题删掉第 2 条”。",
  "What exactly should change? With no model set, write “plan add …”, “work should be …” or “problems remove …”.",
];

/** Those that it names. Failing that, those whose entries it quotes, or all but the ones it spares. */
function openFields(instruction: string, lines: FieldLines): ReportField[] {
  const { named, spared } = namedIn(instruction);
  if (named.length > 0) return named;
  const others = FIELDS.filter((field) => !spared.includes(field));
  if (spared.length > 0 || /全部|所有|整[份篇体]|\b(?:all|whole|every)\b/i.test(instruction)) return others;
  const terms = new Set(termsOf(instruction));
  return others.filter((field) => termsOf(lines[field].join("\n")).some((term) => terms.has(term)));
}

async function followByModel(
  lines: FieldLines,
  open: ReportField[],
  asker: Asker,
): Promise<Partial<FieldLines> | Phrase> {
  const prompt = promptOf(asker, [`Fields that may change: ${open.join(", ")}`, JSON.stringify(lines)]);
  const { value } = await asker.model.ask({
    system: `${INSTRUCT}\n${houseRules(asker)}`,
    prompt,
    schema: answerSchema,
    maxOutputTokens: 400 + 2 * estimateTokens(prompt),
    signal: asker.signal,
  });
  const changed = open.filter((field) => value[field]);
  if (changed.length === 0) return value.question ? [value.question, value.question] : WHICH_FIELD;
  const [invented] = unsupportedNumbers(changed.flatMap((field) => value[field]).join("\n"), [prompt]);
  if (invented === undefined) return Object.fromEntries(changed.map((field) => [field, value[field]]));
  return [
    `模型写出了没有出处的数字 ${invented}，所以没有改动。正确的数字是多少？请写进指令里。`,
    `The model wrote a figure with no source, ${invented}, so nothing was changed. What is the right figure?`,
  ];
}

const isQuestion = (answer: Partial<FieldLines> | Phrase): answer is Phrase => Array.isArray(answer);

/** What an instruction asks for. Whatever the model answers, no other field than those it names can change. */
export async function instruct(
  content: Content,
  request: string,
  { model, signal }: RunContext,
): Promise<Pick<ReportDraft, "asked" | "question">> {
  const lines = linesOf(content);
  const open = openFields(request, lines);
  if (open.length === 0) return { question: WHICH_FIELD };
  const answer = model
    ? await followByModel(lines, open, { model, signal, request, language: content.language })
    : (followByRules(request, lines) ?? HOW);
  return isQuestion(answer) ? { question: answer } : { asked: changesToRead(content, answer) };
}
