import { deadlineWordsIn } from "@/lib/language/deadlines";
import { pattern } from "@/lib/language/fold";
import { priorityIn, statusIn } from "@/lib/language/marks";
import { sentencesOf } from "@/lib/language/sentences";
import type { Status } from "@/lib/language/work";
import type { Piece, ReportEntry } from "../types";

const MAX_TITLE = 40;
const MAX_ENGLISH_TITLE = 90;
/** A title is looked for only this far into an item. */
const HEAD = 400;

const STATE = "已完成|完成|[做干]完|进行中|未完成|未开始|阻塞中?|受阻|done|doing|wip|in progress|blocked|todo";
const MARKS = pattern("giu")`
  [[【(（] ?(?:[pｐ][0-4０-４]|${STATE}) ?[\]】)）]|^[[【] ?(?:bug|issue|risk|plan|next) ?[\]】]|^[\s\p{Extended_Pictographic}\ufe0f]{0,8}p[0-4](?![\da-z])(?: ?[|｜:：、，,–—-])?
  |(?<=[(（，,|｜] ?)(?:优先级[:： ]?)?p[0-4](?: ?[，,|｜] ?|(?=[)）。]|$))|(?<![个是为算的成到按]) p[0-4](?=[，,|｜)）。]|$| (?:${STATE})| \d)
  |[\p{Extended_Pictographic}\ufe0f✓√]`;
/** A priority in brackets ends the name that it follows. */
const AFTER_NAME = /(?<=[^\s，。：,:\]】]{4}[(（]p[0-4][)）])(?:的|上(?=[，。])|(?=\p{Script=Han}))/iu;
/** Columns that were lined up with spaces. */
const GAP = /(?<=[\p{L}\d)）])(?:[ \u3000]{2,}|\t+)(?=[\p{L}\d])/gu;
const CLAUSE_END =
  /[，。；;！？!?|｜\n]|：|:(?!\/\/)(?<!\d:(?=\d\d))|[,.](?=\s|$)|,(?=\p{Script=Han})|——?| [–-]{1,2} /u;
const REMARK = /(?<![a-z_])\([^()]*\)|（[^（）]*）/gi;
const OPENING = pattern("i")`
  ^(?:(?:[^，。]{0,8}(?:(?:时间|精力)都?[用放]|花)在了?|另外|此外|然后|同时|(?:其次|首先|最后|再有|再|还有)就?是|其次|首先|最后|顺便|顺手|接下来|往后(?:一周)?|[想要]先把?|[本这這下]个?(?:[周週]|星期|礼拜)(?![一二三四五六日报])|至于|的 ?p0 ?是|[一二三四]是|(?:头等大事|[另头第]?一件事? ?(?:p[0-4])? ?)是|想?抽空|主要是?|在[做搞忙弄]|[^\s，。]{2,7}的(?:一点)?是|我们?|还(?=[想要得做有])|[想要](?=[做把写])|打算|计划(?!任务|表)|准备(?=[做把写开整给])|已?完成了|已完成|做了|把|有个问题是?|遇到的问题是|问题是)\s*
  |(?:also|then|still|working on|(?:the|one|my) (?:\w+ )?(?:problem|issue|blocker) is(?: that)?|this week|next week|i(?:'ll|'m| will| am| plan to| have)?|we(?:'ll| will)?|plan to|going to)\b[, ]*)+`;
const CLOSING = pattern("iu")`
  \s?(?:(?<=..)(?:是|这个|为) ?p[0-4].*|[也都]?已经?(?:完成|上线|做完|修复|合入|解决)了?|[也都]?(?:[做写改跑修]完|完成|搞定|上线)了|(?<=\s)(?:${STATE})|受阻|(?:进行中|还在做)(?: ?\d\d?%)?|(?:进度|完成度?)? ?(?<=[\s度成])\d{1,3}%(?<![到至为] ?\d{1,3}%)| is (?:done|blocked|in progress))$`;
const AIMING = /(?<=.{4})我?(?:打算|准备|计划|争取)[在于]? ?(?=\d)/;
/** A plan in prose often gives its reason first. */
const INTENTION = /(?<=，)我(?:准备|打算|计划)(?![在于]? ?\d)[^，。]{6,}/;
/** A clause that only leads up to the name. */
const NO_NAME =
  /(?:[了一有是]个(?: ?p\d)?|一下|[几两三]件事|[个件点]小?(?:麻烦|烦恼|问题|困难|难处|难题|隐患|想法))$|(?:担心|头疼|发愁)$|^最.{1,2}的(?:一件)?(?:事儿?)?$|^(?:完成|进展|(?:各位|大家|老师|领导|.{1,2}[总哥姐]).{0,2}好)$|^(?:任务|事项|项目|工作|问题|task|item) ?(?:名称|内容|描述|\d+|[一二三四五六七八九十])?$/i;
const EDGES = /^[\s，。；、：,.;:|｜—–-]+|(?<![\s，；、：,;:|｜—–-])[\s，；、：,;:|｜—–-]+$/g;

const trimmed = (text: string): string => text.replace(EDGES, "");

/** Joins in the punctuation of the parts' own language. */
function joined(parts: string[]): string {
  const kept = parts.map(trimmed).filter(Boolean);
  const stop = kept.some((part) => /\p{Script=Han}/u.test(part)) ? "；" : "; ";
  return kept.map((part, i) => (i < kept.length - 1 ? part.replace(/[。.]$/, "") : part)).join(stop);
}

/** Without its marks, and without the spaces, brackets and commas that were there only for them. */
const unmarked = (text: string): string =>
  text
    .replace(AFTER_NAME, "，")
    .replace(MARKS, " ")
    .replace(/ {2,}/g, " ")
    .replace(/[(（] ?[)）]/g, "")
    .replace(/(?<=[（，。；：(]) | (?=[），。；：,)])/g, "")
    .replace(/[，,](?=[，,。；）)])/g, "")
    .replace(/^[\s:：]+/, "");

/** The first clause that names something, and what the text says besides. */
function split(text: string, dueWords: string): { title: string; rest: string[] } {
  const head = unmarked(text.slice(0, HEAD).replace(GAP, /\p{Script=Han}/u.test(text) ? "，" : ", "));
  const masked = head.replace(REMARK, (remark) => "\0".repeat(remark.length));
  let start = 0;
  for (const clause of masked.split(CLAUSE_END)) {
    start = masked.indexOf(clause, start);
    const end = start + clause.length;
    const words = trimmed(
      clause
        .replace(/\0+/g, " ")
        .replace(/ +/g, " ")
        .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, ""),
    );
    const name = trimmed(
      trimmed(
        words
          .replace(AIMING, "")
          .replace(dueWords, "")
          .replace(/(?:预计|截止|due|eta) ?$/i, ""),
      )
        .replace(OPENING, "")
        .replace(CLOSING, ""),
    );
    if (/\p{L}.|.\p{L}/u.test(name) && !NO_NAME.test(name)) {
      const [title = ""] = sentencesOf(name, /\p{Script=Han}/u.test(name) ? MAX_TITLE : MAX_ENGLISH_TITLE);
      // What the title leaves out of its clause must still be there to read.
      const whole = start > 0 || title !== name || /\d%/.test(words.replace(name, ""));
      const remarks = (head.slice(start, end).match(REMARK) ?? []).map((remark) => remark.slice(1, -1));
      return {
        title: trimmed(title),
        rest: whole ? [head + text.slice(HEAD)] : [...remarks, head.slice(end) + text.slice(HEAD)],
      };
    }
    start = end;
  }
  return { title: trimmed(text.slice(0, MAX_TITLE)), rest: [text.slice(MAX_TITLE)] };
}

/** The state of a whole whose parts are in these states. */
function overall(statuses: Status[]): Status | null {
  if (statuses.includes("blocked")) return "blocked";
  return new Set(statuses).size > 1 ? "in_progress" : (statuses[0] ?? null);
}

/** A date that says it is a deadline, or else, in a plan, the last that is named. */
function dueWordsIn(text: string, planned: boolean): string {
  const dates = deadlineWordsIn(text).filter(
    ({ words }) => !/^(?:[本这這下]个?(?:[周週]|星期|礼拜)|next week)$/i.test(words),
  );
  return (dates.find(({ marked }) => marked) ?? (planned ? dates.at(-1) : null))?.words ?? "";
}

/** An item from its own words and the notes under it. */
export function entryOf(text: string, notes: string[], pieces: Piece[], planned = false): ReportEntry {
  const field = (label: RegExp) => notes.find((note) => label.test(note)) ?? "";
  const dueWords = dueWordsIn([text, ...notes].join("\n"), planned);
  const [intention] = (planned && INTENTION.exec(text)) || [];
  const { title, rest } = intention ? { ...split(intention, dueWords), rest: [text] } : split(text, dueWords);
  const withoutDue = (part: string) => {
    const before = part.slice(0, part.lastIndexOf(dueWords));
    const standsLast = dueWords && trimmed(part.slice(before.length)).replace(/[。.]$/, "") === dueWords;
    return standsLast && /(?:^|[，,—|｜]|\s-)\s?$/.test(before.slice(-4)) ? before : part;
  };
  const told = notes.filter((note) => !/^(?:现象|原因|背景|目标|问题|风险|下[周一]|计划|next|goal)/i.test(note));
  return {
    title,
    detail: joined([...rest.map(withoutDue), ...notes]),
    priority: priorityIn(text) ?? priorityIn(field(/^(?:优先级|優先級|priority|p[0-4]$)/i)),
    status:
      statusIn(field(/^(?:状态|狀態|status)/i)) ??
      statusIn(text) ??
      overall(told.flatMap((note) => statusIn(note) ?? [])),
    dueWords,
    pieces,
  };
}
