import { fold } from "@/lib/language/fold";
import { statusIn } from "@/lib/language/marks";
import { openingDay } from "@/lib/language/opening-day";
import type { Language, Phrase } from "@/lib/language/phrase";
import type { RunContext } from "../../context";
import { distinctQuotes } from "../../evidence";
import { clausesOf, withoutStop } from "../cues";
import { doubt, finished, type ReportDraft } from "../draft";
import { type Material, recordsOf } from "../material";
import type { WorkRecord } from "../records";
import { FAULTS } from "../support";
import { reportTitle } from "../title";
import { gather, MOST_RECORDS } from "./gather";
import { byModel, type Sentence } from "./model";
import { inScope } from "./scope";
import { LENGTHS, lengthOf } from "./text";

const ACTION =
  /[了完好通]|发现|尝试|排查|定位|[调实测验]|优化|修|写|跑|读|[搭建改查训标]|整理|分析|对比|投稿|复现|设计|接入|迁移|评审|\b\w+ed\b|\b(?:ran|wrote|read|found|built|made|set|got|cut)\b/;

/** A record in its own words, less the day that it opens with. A bare topic is no action. */
function plainSentence(record: WorkRecord): Sentence[] {
  const opening = openingDay(record.text, record.day);
  const words = opening && !/^[的前]/.test(opening.rest) ? opening.rest : record.text;
  const text = inScope(words.replace(/^(?:[本这]周(?![一二三四五六日的])|[上下]午|晚上|我们?(?!的)|[\s，,:：])+/, ""));
  const tells = record.field !== "work" || statusIn(text) || ACTION.test(fold(text));
  return text && tells && record.field !== "support" ? [{ text, records: [record], faults: [] }] : [];
}

/** Results come before other work, and work before reading and problems. */
const weightOf = ({ text, records: [record] }: Sentence) =>
  Number(record?.field === "work") * 2 + Number(/\d/.test(text)) + Number(statusIn(text) === "done");

/** Those that fit, whole: a sentence that is cut may say something else. Only a lone one is cut, between clauses. */
function fitting(sentences: Sentence[], language: Language): Sentence[] {
  const fits = (texts: string[]) => lengthOf(texts, language) <= LENGTHS[language].most;
  const kept: Sentence[] = [];
  for (const sentence of sentences) {
    const sure = kept.filter(({ faults }) => faults.length === 0).map(({ text }) => text);
    if (sentence.faults.length > 0 || fits([...sure, sentence.text])) kept.push(sentence);
  }
  const [first] = sentences;
  if (kept.length > 0 || !first) return kept;
  const openings = clausesOf(first.text).map((_, at, all) => withoutStop(all.slice(0, at + 1).join("")));
  return [{ ...first, text: openings.findLast((text) => fits([text])) ?? first.text }];
}

/** The weightiest that fit, in the order in which they happened. */
function byRules(records: WorkRecord[], language: Language): Sentence[] {
  const sentences = records.flatMap(plainSentence).slice(-MOST_RECORDS);
  const placeOf = (sentence: Sentence) => sentences.findIndex((one) => one.records === sentence.records);
  return fitting(
    sentences.toSorted((a, b) => weightOf(b) - weightOf(a)),
    language,
  ).sort((a, b) => placeOf(a) - placeOf(b));
}

function questionFor({ period: { from, to } }: Material, topic?: WorkRecord): Phrase {
  return topic
    ? [
        `关于“${topic.text}”，本周具体做了什么、发现了什么？`,
        `What did you do or find this week about “${topic.text}”?`,
      ]
    : [
        `${from} 至 ${to} 没有你的工作记录。这一周实际做了什么、发现了什么？`,
        `There is no record of your work from ${from} to ${to}. What did you do or find in that week?`,
      ];
}

/** With nothing to tell, the draft is empty and asks: an earlier text never stands in. */
export async function writeBrief(material: Material, { model, signal }: RunContext): Promise<ReportDraft> {
  const { author, period, language } = material;
  const records = recordsOf(material).filter(({ field }) => field !== "plan");
  const asker = model && records.length > 0 && { ...material, model, signal };
  const { sentences, question } = asker
    ? await byModel(await gather(records, asker), asker)
    : { sentences: byRules(records, language), question: undefined };
  const draft = finished(
    { template: "brief", language, title: reportTitle("brief", author, period, language), engine: model?.name ?? null },
    fitting(sentences, language).map(({ text, records: own, faults }) => ({
      chapter: "actions",
      text,
      evidence: distinctQuotes(own.flatMap(({ evidence }) => evidence)),
      flags: faults.map((fault) => doubt(...FAULTS[fault])),
    })),
  );
  if (sentences.length > 0) return draft;
  const topic = records.find(({ text }) => inScope(text));
  return { ...draft, question: question ? [question, question] : questionFor(material, topic) };
}
