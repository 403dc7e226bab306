import { z } from "zod";
import { itemsIn, withAside } from "@/lib/document/derive";
import { type Content, type Draft, emptyDraft } from "@/lib/document/draft";
import { labelled } from "@/lib/document/export/wording";
import { TEMPLATES } from "@/lib/document/templates";
import { likeness } from "@/lib/language/likeness";
import { type Phrase, type Translate, translator } from "@/lib/language/phrase";
import type { Model } from "@/lib/model/types";
import { roomIn } from "../chunks";
import type { RunContext } from "../context";
import { causeOf } from "../failure";
import type { Line } from "../minutes/meeting";
import { houseRules, numberedLines, oneLine, sparse } from "../minutes/model/asker";
import { searchIn } from "../search";
import { lineNumbers } from "./agents/agent";
import type { Outcome } from "./dilemmas";
import { chapterOf, texts } from "./items";
import { citedBy } from "./material";
import { type Result, resultLines } from "./results";

const VERDICTS = ["met", "unmet", "unproven"] as const;
type Verdict = (typeof VERDICTS)[number];

const VERDICT_WORDS: Record<Verdict, Phrase> = {
  met: ["已满足", "Met"],
  unmet: ["未满足", "Not met"],
  unproven: ["待人工核对", "To be checked"],
};

const JUDGE = `Hold each acceptance criterion against the numbered lines, which are what each subtask reported or delivered.
met: the lines show all of it. unmet: they show that it falls short. unproven: they do not show either; a plan, a design or a bare "done" does not prove that something works. Cite the lines, and say why in one sentence, with the figures.
{"criteria":[{"id":1,"verdict":"met","why":"","lines":[1]}]}`;

const schema = sparse({
  criteria: z.array(sparse({ id: z.number(), verdict: z.enum(VERDICTS), why: z.string(), lines: lineNumbers })),
});

interface Judged {
  criterion: string;
  verdict: Verdict;
  why: string;
  cited: Line[];
}

const RELATED = 0.3;

/** Rules can find the words that bear on a criterion, but only a person can say that they meet it. */
function judgeByRules(criterion: string, lines: Line[], t: Translate): Judged {
  const hits = searchIn(lines, ({ text }) => text)(criterion).map(({ passage }) => passage);
  const cited = hits.filter(({ text }) => likeness(text, criterion) >= RELATED).slice(0, 2);
  const why = cited.map(({ text }) => `“${text}”`).join(" ");
  return { criterion, verdict: "unproven", cited, why: why || t("结果里没有提到。", "No result speaks of it.") };
}

async function judge(criteria: string[], lines: Line[], prd: Content, model: Model, signal: AbortSignal) {
  const { value } = await model.ask({
    system: `${JUDGE}\n${houseRules(prd)}`,
    prompt: [...numberedLines(lines), ...criteria.map((text, at) => `Criterion ${at + 1}: ${oneLine(text)}`)].join(
      "\n",
    ),
    schema,
    maxOutputTokens: 300 + 200 * criteria.length,
    signal,
  });
  return criteria.map((criterion, at): Judged => {
    const answer = value.criteria.find(({ id }) => id === at + 1);
    const cited = citedBy(answer?.lines, lines);
    // A verdict that cites nothing is only the model's word.
    return answer && (cited.length > 0 || answer.verdict === "unproven")
      ? { criterion, verdict: answer.verdict, why: answer.why, cited }
      : judgeByRules(criterion, lines, translator(prd.language));
  });
}

const titlesOf = (cited: Line[]) => [...new Set(cited.flatMap(({ speaker }) => speaker ?? []))];

const NAMED_FOR = 0.6;

/** The subtask that is named for the criterion, if one is: whoever reports a gap is often not the one who left it. */
function answerableFor({ criterion, cited }: Judged, results: Result[]): string[] {
  const named = results.filter(({ title }) => likeness(title, criterion) >= NAMED_FOR);
  return named.length > 0 ? named.map(({ title }) => title) : titlesOf(cited);
}

function summaryOf(judged: Judged[], t: Translate): string {
  if (judged.length === 0)
    return t("PRD 没有写验收标准，请直接核对结果。", "The PRD has no criteria. Check the results.");
  const counts = VERDICTS.flatMap((verdict) => {
    const { length } = judged.filter((one) => one.verdict === verdict);
    const [zh, en] = VERDICT_WORDS[verdict];
    return length > 0 ? t(`${length} 条${zh}`, `${length} ${en.toLowerCase()}`) : [];
  });
  return t(`${judged.length} 条验收标准：${counts.join("，")}。`, `Criteria: ${counts.join(", ")}.`);
}

function resultText({ title, owner, cancelled, notes, delivered }: Result, t: Translate): string {
  const said = [...delivered.slice(0, 1), ...notes].join(" ") || t("已完成，没有留下说明。", "Done, with no note.");
  return labelled(withAside(title, owner, t), cancelled ? t("已取消。", "Cancelled.") : said, t);
}

export interface Acceptance extends Outcome {
  draft: Draft;
}

/** Each criterion against the results. `source` is the name under which the results are kept with the report. */
export async function writeAcceptance(
  { prd, results, source, title }: { prd: Content; results: Result[]; source: string; title: string },
  { model, signal }: RunContext,
): Promise<Acceptance> {
  const t = translator(prd.language);
  const criteria = itemsIn(prd, "criteria").flatMap(({ fields }) => fields.text?.trim() || []);
  const lines = resultLines(results, criteria.join(" "), model ? roomIn(model) * 0.75 : Infinity, source);
  let judged = criteria.map((criterion) => judgeByRules(criterion, lines, t));
  let [engine, fault]: [string | null, string] = [null, ""];
  try {
    if (model && criteria.length > 0 && lines.length > 0)
      [judged, engine] = [await judge(criteria, lines, prd, model, signal), model.name];
  } catch (error) {
    fault = t("模型未能核对：", "The model could not check them: ") + t(...causeOf(error, signal));
  }
  const verdicts = judged.map(({ criterion, verdict, why, cited }) => {
    const from = titlesOf(cited).join(t("、", ", "));
    const text = `${t(...VERDICT_WORDS[verdict])}${t("。", ". ")}${withAside(why, from && t("见：", "see: ") + from, t)}`;
    return { fields: { title: criterion.replace(/[。.]$/, ""), text }, cited };
  });
  const summary = summaryOf(judged, t);
  const items = [
    ...chapterOf("summary", "paragraph", texts([summary, fault])),
    ...chapterOf("criteria", "topic", verdicts),
    ...chapterOf("results", "entry", texts(results.map((result) => resultText(result, t)))),
  ];
  const chapters = Object.fromEntries(TEMPLATES.acceptance.map(({ id }) => [id, { state: "done" } as const]));
  return {
    draft: { ...emptyDraft("acceptance", prd.language, title), engine, items, chapters },
    summary,
    wanting: judged.filter(({ verdict }) => verdict === "unmet").flatMap((one) => answerableFor(one, results)),
    allMet: judged.length > 0 && judged.every(({ verdict }) => verdict === "met"),
  };
}
