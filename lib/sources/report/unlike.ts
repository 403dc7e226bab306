import { fold } from "@/lib/language/fold";
import type { TextFile } from "../types";
import { authorOfPath, REPORT_TITLE } from "./authors";
import { labelOf } from "./labels";

const SAMPLE_LINES = 200;
const SAMPLE_WIDTH = 120;

export const CALLED_REPORT = /周报|周总结|weekly (?:report|update)|status (?:report|update)/i;
const MEETING =
  /会议|纪要|[周例晨站组]会|评审会|讨论|转写|逐字稿|聊天|群聊|meeting|minutes|transcript|\bchat\b|\bsync\b|stand-?up|\bnotes\b|webvtt/;
/** What was written down about somebody, who must not be taken for its author. */
const RECORD =
  /纪要|记录|转写|逐字稿|聊|[面访]谈|谈话|绩效|评[价估]|一对一|1 ?(?:on|v|:) ?1|minutes|transcript|chat|notes|review/;
const ABOUT_REPORTS = /周报的?(?:会|点评|反馈|批注)|(?:report|update) (?:call|meeting|feedback)/;
const MEETING_FIELD =
  /^[^\p{L}]*(?:[一二三]、)?(?:(?:参会|与会|出席|参加)(?:人员?|者)?|主持人?|记录(?:整理)?人|会议(?:时间|地点|主题|信息|议程)|议[程题]|attendees|participants|present|agenda)[* ]*(?:[:|】]|$)/u;
const MEETING_OUTCOME = /^[^\p{L}]*(?:地点|结论|决议|决定|location|decisions?|action items)[* ]*(?:[:】]|$)/u;
const CLOCK = /^[^\p{L}]{0,24}\d:\d\d(?!\d)|^.{1,40}\d:\d\d(?:[.:,]\d+){0,2}\)?(?: ?[ap]m)?(?::.*)?$/u;
const SPEAKER = /^([\p{L}][\p{L}\d _]{0,19}):/u;
const FIELD =
  /状态|进[度展]|优先级|姓名|部门|时间|日期|[原现]因?象?$|说明|目标|结果|处理|方案|负责|项目|任务|链接|http|name|status|priority|due|eta|owner|project|goal|^[qa问答]\d?$/;

/** Whether people take turns: someone speaks again after somebody else. */
function isDialogue(lines: string[]): boolean {
  const speakers = lines
    .flatMap((line) => SPEAKER.exec(line)?.[1] ?? [])
    .filter((label) => !labelOf(label) && !FIELD.test(label));
  const turns = speakers.filter((speaker, i) => speaker !== speakers[i - 1]);
  return turns.length > new Set(turns).size && speakers.length > lines.length / 4;
}

/** Signs of a meeting's notes, a chat or a transcript, all of which may speak of this week and the next. */
export function isOtherKind({ name, text }: TextFile): boolean {
  const lines = text
    .split("\n", SAMPLE_LINES)
    .map((line) => fold(line.trim().slice(0, SAMPLE_WIDTH)))
    .filter(Boolean);
  const [first = ""] = lines;
  const [file = "", folder = ""] = name.split(/[\\/]/).reverse();
  const titles = [fold(file), first.length < 40 && !/[。,]/.test(first) ? first : ""];
  const callsItself = titles.some((title) => CALLED_REPORT.test(title));
  if (titles.some((title) => ABOUT_REPORTS.test(title))) return true;
  if (lines.some((line) => MEETING_FIELD.test(line)) || /^(?:\{|\[\s*\{)/.test(text.trimStart())) return true;
  // Among the reports, one person's file may have conclusions, or be named after the meeting that it is for.
  const isFiled =
    authorOfPath(file) &&
    REPORT_TITLE.test(folder) &&
    !MEETING.test(fold(folder)) &&
    !titles.some((title) => RECORD.test(title));
  const hasOutcome = lines.some((line) => MEETING_OUTCOME.test(line) && !line.startsWith("-"));
  if (!callsItself && !isFiled && (hasOutcome || titles.some((title) => MEETING.test(title)))) return true;
  const clocks = lines.filter(
    (line) => CLOCK.test(line) && !/^(?:[-*|]|\d[.、])|时间|日期|date|sent/.test(line),
  ).length;
  return clocks > (callsItself ? Math.max(2, lines.length / 5) : 1) || (!callsItself && isDialogue(lines));
}
