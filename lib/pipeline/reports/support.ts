// What code can check of a sentence, against the records that it cites.
import { fold, matchesOf, pattern } from "@/lib/language/fold";
import { statusIn } from "@/lib/language/marks";
import { numbersIn } from "@/lib/language/numbers";
import type { Phrase } from "@/lib/language/phrase";
import { unsupportedNumbers } from "../evidence";
import { clausesOf, PAPER, PLANNED } from "./cues";
import type { WorkRecord } from "./records";

export const FAULTS = {
  unsupported: ["记录里找不到依据", "The records do not say this"],
  number: ["数字在记录里找不到", "A figure is not in the records"],
  unfinished: ["记录没有说已经完成", "The records do not say that it is finished"],
  unproven: ["记录没有说有效或有提升", "The records do not say that it worked or improved"],
  paper: ["这是论文的结果，不是本人的", "This is a paper's result, not the author's own"],
  outdated: ["较晚的记录更正了这一点", "A later record corrects this"],
  scope: [
    "不是本周的实际进展：计划、议程、口号或对缺失信息的说明",
    "Not this week's progress: a plan, an agenda, a slogan or a remark on missing data",
  ],
} satisfies Record<string, Phrase>;

export type Fault = keyof typeof FAULTS;

/** A claim, and the words of a record that bear it out. */
const CLAIMS: [Fault, claim: RegExp, proof: RegExp][] = [
  [
    "unfinished",
    /完成(?![度率])|搞定|\b(?:finished|completed)\b/g,
    pattern("g")`
      完成(?![度率了]? ?[:约到]? ?\d\d?%)|完毕|搞定|收尾了|[做写改跑修测弄读看标审调搭]完|[跑调打走]通|[写修改做搭]好|(?:上线|修复|解决|合入|合并|提交|发布|交付)了|已经?(?:上线|修复|解决|合入|合并|提交|发布|交付)
      |\b(?:done|finished|completed|shipped|merged|fixed|wrapped up)\b`,
  ],
  ["unfinished", /已上线|上线了|并上线|\bshipped\b/g, /上线|发布|发版|\b(?:shipped|released|deployed|live)\b/g],
  [
    "unfinished",
    /已?(?:解决|修复)(?!方案|中)|\b(?:fixed|solved|resolved)\b/g,
    /解决|修复|修[了好掉完]|搞定|已完成|恢复正常|好了|消失|不再|\b(?:fixed|solved|resolved|done)\b/g,
  ],
  [
    "unproven",
    /(?:验证|证明|证实|确认)[^,。]{0,12}(?:有效|可行)|效果(?:显著|良好|明显)|\b(?:proved|proven|validated)\b/g,
    /有效|可行|管用|符合预期|验证通过|效果(?:显著|良好|明显|不错|很好)|\b(?:works|worked|proved|proven|validated)\b/g,
  ],
  [
    "unproven",
    /提升|提高|改善|\bimprove(?:d|ment)/g,
    /提升|提高|改善|涨|[升提降][到至了]|[快高好]了|从[^,]*\d[^,]*到|->|→|\b(?:improve(?:d|ment)|faster|up from|rose)|\bfrom [^,]*\d[^,]* to\b/g,
  ],
];

const DENIED =
  /(?:[未没无待]|不(?!再|少|错)|尚|基本|快要?|即将|希望|争取|能否|是否|为了?|以便|尝试|试图|\bnot\b|n't\b|\bno\b|\bto\b)[^,。]{0,5}$/;

/** Whether a clause says it outright: not denied, hoped for or planned. */
const asserts = (text: string, words: RegExp): boolean =>
  clausesOf(fold(text)).some(
    (clause) =>
      !PLANNED.test(clause) &&
      matchesOf(clause, words).some(
        ({ 0: said, index }) =>
          !DENIED.test(clause.slice(0, index)) &&
          !/^不[明大了]/.test(clause.slice(index + said.length)) &&
          !(said === "完成" && statusIn(clause) === "in_progress"),
      ),
  );

const OWN = /我|自己|复现(?:结果|只|得|出|到|后)|实测|本地|\b(?:i|my|our|we)\b/;

/** Without the clauses that tell what a paper says: from its mention until the writer speaks of themselves. */
function ownWords(text: string): string {
  let inPaper = false;
  return clausesOf(text)
    .filter((clause) => {
      inPaper = !OWN.test(fold(clause)) && (inPaper || PAPER.test(fold(clause)));
      return !inPaper;
    })
    .join("");
}

export function unsupportedIn(sentence: string, records: WorkRecord[]): Fault[] {
  if (records.length === 0) return ["unsupported"];
  const texts = records.map(({ text }) => text);
  const days = records.flatMap(({ day }) => numbersIn(day));
  const dated = (number: number) => days.includes(number) && /\d ?月|\d-\d/.test(sentence);
  const faults = CLAIMS.flatMap(([fault, claim, proof]) =>
    asserts(sentence, claim) && !records.some(({ field, text }) => field !== "plan" && asserts(text, proof))
      ? fault
      : [],
  );
  if (!unsupportedNumbers(sentence, texts).every(dated)) faults.push("number");
  else if (!PAPER.test(fold(sentence)) && !unsupportedNumbers(sentence, texts.map(ownWords)).every(dated))
    faults.push("paper");
  return [...new Set(faults)];
}
