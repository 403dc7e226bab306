import { z } from "zod";
import { distinctQuotes, unsupportedNumbers } from "../../evidence";
import { type Material, NO_CHANGE, type Verdict } from "../engine";
import { type Finding, finding, ofKind, textOf } from "../finding";
import { unsupportedFigure } from "../flags";
import { topicFindings } from "../topics";
import { type Asker, answerOf, houseRules, oneLine, sparse } from "./asker";
import { overviewExample } from "./examples";

const TITLES = `These are the topics of each part of a meeting. Name its 3-6 core work topics, a few words each.
{"topics":[{"t":""}]}`;

const SUMMARY = `These are notes on each part of a meeting, in order; later words win. Sum it up, adding nothing.
{"summary":"2-4 sentences: purpose and outcome","topics":[{"t":"title","d":"1-2 sentences"}]}
At most 6 topics. No criticism of people.`;

const overviewSchema = answerOf({
  summary: z.string().optional(),
  topics: z
    .array(sparse({ t: z.string(), d: z.string().optional() }))
    .meta({ maxItems: 6 })
    .optional(),
});

/** The core topics and, where the template has one, the summary. */
export async function composeOverview(
  { scans, findings }: Material,
  withSummary: boolean,
  asker: Asker,
): Promise<Verdict> {
  const { model, signal, meeting } = asker;
  const notes = scans.flatMap(({ topics, gist, findings: own }) => {
    const outcomes = ofKind(own, "decision", "retraction").map(textOf);
    const note = [topics.join(", "), ...(withSummary ? [gist, ...outcomes] : [])].filter(Boolean).join(" | ");
    return note ? oneLine(note) : [];
  });
  if (notes.length === 0) return NO_CHANGE;
  const { value } = await model.ask({
    system: `${withSummary ? SUMMARY : TITLES}\n${houseRules(meeting)}`,
    prompt: notes.join("\n"),
    example: overviewExample(meeting.language, withSummary),
    schema: overviewSchema,
    maxOutputTokens: withSummary ? 1200 : 400,
    signal,
  });
  const topics = topicFindings(
    (value.topics ?? []).map(({ t, d = "" }) => ({ title: t, detail: d })),
    findings,
    meeting,
  );
  const evidence = distinctQuotes(topics.flatMap((topic) => topic.evidence.slice(0, 1)));
  const summary = value.summary ? [finding({ kind: "summary", origin: "talk", detail: value.summary, evidence })] : [];
  const spoken = [...notes, ...meeting.lines.map(({ words }) => words)];
  const verified = (one: Finding): Finding => ({
    ...one,
    flags: one.detail ? unsupportedNumbers(one.detail, spoken).map((number) => unsupportedFigure(number)) : [],
  });
  return { ...NO_CHANGE, added: [...summary, ...topics].map(verified) };
}
