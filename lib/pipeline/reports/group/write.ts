import { nameResolver } from "@/lib/language/names";
import type { Person } from "@/lib/language/person";
import { type Language, type Phrase, translator } from "@/lib/language/phrase";
import type { Source } from "@/lib/sources/types";
import type { RunContext } from "../../context";
import { corrected, isCorrection } from "../corrections";
import { finished, type ReportDraft } from "../draft";
import type { ReportField } from "../fields";
import type { WorkRecord } from "../records";
import { type Asker, sortRecords } from "../sort";
import { submittedRecords } from "../submission";
import { reportTitle } from "../title";
import type { Period } from "../weeks";
import { type Chat, readChat } from "./chat";
import { coverageEntries, coverageOf, type MemberReport } from "./coverage";
import { isScreenshot } from "./screenshots";
import { sharedProblems } from "./shared";

export interface GroupInput {
  language: Language;
  period: Period;
  request: string;
  roster: (Person & { owesReport: boolean })[];
  /** Submitted reports, chats and transcribed screenshots. */
  sources: Source[];
}

const LABELS: Record<ReportField, Phrase> = {
  work: ["进展：", "Progress: "],
  plan: ["计划：", "Plan: "],
  reading: ["阅读：", "Reading: "],
  problems: ["问题：", "Problem: "],
  support: ["需要支持：", "Needs: "],
};

async function reportOf(
  { name, owesReport }: GroupInput["roster"][number],
  submitted: WorkRecord[],
  chat: Chat,
  asker: Asker | null,
): Promise<MemberReport> {
  const own = chat.messages.filter(({ names }) => names.length === 1 && names[0] === name);
  // The rules can't tell work from chatter, so they take only what is laid out as a report.
  const said = own.filter(({ reports }) => asker || reports).flatMap(({ records }) => records);
  const news = said.filter(({ text }) => !submitted.some((record) => record.text === text));
  const records = corrected([...submitted, ...news]).filter(
    ({ text, listed }) => asker || listed || !isCorrection(text),
  );
  const lines = await sortRecords(records, asker);
  return { name, owesReport, lines, submitted: submitted.length > 0, claims: own.flatMap(({ claims }) => claims) };
}

function questionFor({ period: { from, to }, roster }: GroupInput, { undated }: Chat): Phrase {
  if (roster.length === 0)
    return ["小组有哪些成员？请先在设置里填写名单。", "Who is in the group? Fill in the roster in the settings."];
  if (undated > 0)
    return [
      `有 ${undated} 条消息没有日期，它们是哪一天发的？请重新添加群聊，并填上日期。`,
      `${undated} messages have no date. On which day were they sent? Add the chat again, and give the day.`,
    ];
  return [
    `${from} 至 ${to} 没有找到任何人的周报。群聊里有吗？请添加群聊，或提醒大家提交。`,
    `No report was found from ${from} to ${to}. Are they in the group's chat? Add it, or remind the members.`,
  ];
}

export async function writeGroup(input: GroupInput, { model, signal }: RunContext): Promise<ReportDraft> {
  const { language, period, request, roster, sources } = input;
  const t = translator(language);
  const asker = model && { model, signal, language, request };
  const chats = sources.filter((source) => "turns" in source);
  const chat = readChat(chats, nameResolver(roster), period);
  const members = await Promise.all(
    roster.map((member) => reportOf(member, submittedRecords(sources, member.name), chat, asker)),
  );
  const coverage = coverageOf(members, chat);
  const missing = members.filter(({ owesReport, lines }) => owesReport && lines.length === 0).map(({ name }) => name);
  const draft = finished(
    { template: "group", language, title: reportTitle("group", null, period, language), engine: model?.name ?? null },
    [
      ...members.flatMap(({ name, lines }) =>
        lines.map(({ field, text, ...rest }) => ({
          ...rest,
          chapter: "members",
          member: name,
          text: t(...LABELS[field]) + text,
        })),
      ),
      ...(await sharedProblems(members, asker, t)),
      ...coverageEntries(
        coverage,
        { period, chat, screenshots: chats.filter(isScreenshot).length, byRules: !model },
        t,
      ),
    ],
  );
  const gap: Phrase = [
    `还没有找到${missing.join("、")}的周报。`,
    `No report was found yet from ${missing.join(", ")}.`,
  ];
  return {
    ...draft,
    members: coverage.found.map(({ name }) => name),
    missing,
    gaps: missing.length > 0 ? [gap] : [],
    ...(coverage.found.length + coverage.unsure.length === 0 && { question: questionFor(input, chat) }),
  };
}
