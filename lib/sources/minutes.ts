import { findDate } from "@/lib/language/dates";
import { fold } from "@/lib/language/fold";
import { numberOf } from "@/lib/language/numbers";
import { type Line, markdownOf, outlineOf, valueAfter } from "./past-minutes/outline";
import { problemsIn } from "./past-minutes/problems";
import { listTasks, tableTasks } from "./past-minutes/tasks";
import { namesIn } from "./past-minutes/values";
import { type Table, tablesIn, withBars } from "./table";
import type { MinutesSource, PromisedTask, TextFile } from "./types";

export type Minutes = Pick<MinutesSource, "date" | "number" | "attendees" | "recorder" | "tasks" | "problems">;

const DATE = /^(?:(?:会议|开会)?(?:时间|日期)|(?:meeting )?date)$/;
const ATTENDEES = /^(?:(?:参会|与会|出席|参加)(?:人员?|者)?|attendees|participants|present)$/;
const RECORDER = /^(?:(?:记录|整理|记录整理|纪要整理)人员?|记录|recorder|recorded by|note.?taker)$/;
const NUMBER = /第 ?(\d+|[零一二三四五六七八九十百]+) ?[次期]|meeting[ _-](?:#|no\.? ?)?(\d{1,4})(?![\d/-]|\.\d)/;

const SAYS_MINUTES = /纪要|minutes/;
const SAYS_PAST = /(?:上周|上次|往期)[^/]*纪要|(?:last|previous)[^/]*minutes/;
const OUR_TITLE = /^(?:(?:工程类)?会议纪要|(?:engineering|meeting) minutes )\(\d{4}-\d\d-\d\d[^)]*\)$/;

/** Facts stand before the other chapters, as `label：value` lines or as neighbouring cells of a table. */
function factReader(lines: Line[], tables: Table[]): (label: RegExp) => string {
  const isEarly = (line?: Line) => !line?.chapter || line.chapter === "facts";
  const pairs = tables
    .flat()
    .filter((row) => isEarly(lines[row.line - 1]))
    .flatMap(({ cells }) =>
      cells.flatMap((cell, i) => (i % 2 ? [] : { text: `${cell.replace(/[:：]$/, "")}:${cells[i + 1] ?? ""}` })),
    );
  const candidates = [...lines.filter(isEarly), ...pairs];
  return (label) => candidates.map((line) => valueAfter(label, line)).find(Boolean) ?? "";
}

/**
 * Notes of this week's meeting are often titled 纪要 and list things to do as well. What tells finished minutes
 * apart is the template's chapters, a table of prioritised tasks, or a name that says they are last week's.
 */
function isPastMinutes(name: string, title: string, lines: Line[], tabled: PromisedTask[], minutes: Minutes): boolean {
  if (OUR_TITLE.test(title)) return true;
  const chapters = new Set(lines.flatMap((line) => (line.opens ? line.chapter : [])));
  const named = SAYS_MINUTES.test(`${title} ${name.slice(name.lastIndexOf("/") + 1)}`);
  const hasTasks = minutes.tasks.length > 0;
  if (hasTasks && SAYS_PAST.test(name)) return true;
  if (!named && !chapters.has("facts") && minutes.attendees.length === 0) return false;
  if (chapters.has("progress") || chapters.has("members")) return true;
  if (named && hasTasks && minutes.number !== null && chapters.has("tasks")) return true;
  if (named && chapters.has("facts") && tabled.length > 0) return true;
  return (named || chapters.has("facts")) && tabled.some(({ priority }) => priority);
}

/** An earlier meeting's minutes: our own export, or the same as people edit it. Null for any other file. */
export function readMinutes(file: TextFile): Minutes | null {
  if (!/纪要|会议信息|参会|minutes|meeting|attendees/.test(fold(`${file.name} ${file.text.slice(0, 2000)}`)))
    return null;
  const lines = outlineOf(file);
  const tables = tablesIn(withBars(markdownOf(file)));
  const fact = factReader(lines, tables);
  const name = fold(file.name);
  const title = fold((lines.find(({ level }) => level === 1) ?? lines.find(({ text }) => text))?.text ?? "");
  const baseName = name.slice(name.lastIndexOf("/") + 1);
  const [, zh, en] = NUMBER.exec(title) ?? NUMBER.exec(baseName) ?? [];
  const facts = {
    date: findDate(fact(DATE)) ?? findDate(title) ?? findDate(baseName),
    attendees: namesIn(fact(ATTENDEES)),
  };
  const tabled = tableTasks(tables, lines, facts);
  const minutes = {
    ...facts,
    number: numberOf(zh ?? en ?? "0") || null,
    recorder: fact(RECORDER),
    tasks: tabled.length > 0 ? tabled : listTasks(lines, facts),
    problems: problemsIn(tables, lines, facts),
  };
  return isPastMinutes(name, title, lines, tabled, minutes) ? minutes : null;
}
