// What the built-in rules go by, to tell which field some words belong to.
import { fold, pattern } from "@/lib/language/fold";
import { statusIn } from "@/lib/language/marks";
import { labelOf } from "@/lib/sources/report/labels";
import type { ReportField } from "./fields";

/** Each with the mark that ends it. A comma inside a figure ends nothing. */
export const clausesOf = (text: string): string[] =>
  text.split(/(?<=[，；;。！!？?\n]|,(?!\d{3})|\.(?=\s))/).filter((clause) => clause.trim());

export const withoutStop = (text: string): string => text.replace(/[\s，,；;。.！!]+$/, "").trim();

export const PAPER = /论文|文献|综述|原文|文中|作者|该文|arxiv|\bpapers?\b|\bauthors?\b/;

export const PLANNED = pattern("")`
  ^ ?(?:我们?)?(?:还|并|也|然后)?(?:下个?(?:周|星期)|明天|后天|接下来|下一步|后续|计划(?!任务)|打算|准备(?=[做把写开在下去继])|争取|预计|待办|拟(?!合|定了)|将(?=[于在继])|要继续)
  |^ ?(?:next\b|tomorrow\b|to ?do\b|(?:(?:i|we) )?(?:will|plan to|intend to)\b|(?:i|we)'ll\b)|\bnext week\W*$`;

const CUES: [ReportField, RegExp][] = [
  [
    "support",
    /^(?:我们?)?(?:还)?(?:需要|希望|麻烦|请|想申请|申请一)[^。]*(?:支持|协助|协调|帮|权限|资源|审批|[台张])|^(?:i |we )?need .*(?:help|access|approval|support)/,
  ],
  ["plan", PLANNED],
  [
    "reading",
    pattern("")`
      ^[^,]{0,8}?(?:[阅精泛略研]?读|看|调研|学习)[^,]{0,40}(?:论文|文献|综述|paper|《)|^(?:i )?read\b`,
  ],
  [
    "problems",
    pattern("")`
      ^(?![^,]*(?:解决|修复|修了|修好|处理了|排查|定位|fixed|solved))
      (?:[^,]{0,6}(?:问题|困难|风险)是|遇到|碰到|[^,]*(?:不够|不足|不收敛|跑不[起通动]|连不上|报错|(?:一直|总是|偶尔|经常)[^,]{0,4}(?:失败|超时|崩))|(?:the )?(?:problem|issue|blocker) is)`,
  ],
];

export function fieldOf(sentence: string): ReportField {
  const folded = fold(sentence).trim();
  return CUES.find(([, cue]) => cue.test(folded))?.[0] ?? (statusIn(sentence) === "blocked" ? "problems" : "work");
}

const READING_LABEL = /^(?:本周)?(?:论文|文献|阅读|调研|[与及和、]|papers?|reading| and )+$/;
const SUPPORT_LABEL = /支持|协[助调]|帮助|求助|help|support/;

/** The field that a heading opens. */
export function fieldOfLabel(label: string): ReportField | null {
  const words = fold(label)
    .replace(/[[\]【】*#:]/g, "")
    .trim();
  if (READING_LABEL.test(words)) return "reading";
  const section = labelOf(label);
  if (section === "problems") return SUPPORT_LABEL.test(words) && !/问题/.test(words) ? "support" : "problems";
  if (section === "next") return "plan";
  return section && section !== "other" ? "work" : null;
}
