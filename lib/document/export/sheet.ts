import writeExcelFile, { type Cell } from "write-excel-file/node";
import { dateOf, isDay } from "@/lib/language/days";
import { translator } from "@/lib/language/phrase";
import { priorityOf, tasksOf } from "../derive";
import type { Content } from "../draft";
import { listOf } from "../items";
import { printable } from "./block";
import { taskColumns } from "./item-blocks";
import { joined, priorityText } from "./wording";

/** Excel calls a file with a longer cell damaged. */
const LONGEST_CELL = 32_767;

/** Formatted as text too, so that `=1+1` is still text after someone edits the cell. */
const textCell = (text = ""): Cell => ({
  value: printable(text.slice(0, LONGEST_CELL)),
  type: String,
  format: "@",
  wrap: true,
  alignVertical: "top",
});

const dayCell = (day: string): Cell => ({
  value: dateOf(day),
  type: Date,
  format: "yyyy-mm-dd",
  align: "left",
  alignVertical: "top",
});

/** The task table as xlsx. What nobody decided is blank, and deadlines are dates, so that both sort and filter. */
export async function toTaskSheet(content: Content): Promise<Uint8Array<ArrayBuffer>> {
  const t = translator(content.language);
  const columns = taskColumns(content, t);
  const header = columns.map(({ title }): Cell => ({ value: title, fontWeight: "bold", backgroundColor: "#F2F3F5" }));
  const rows = tasksOf(content).map((task) => {
    const { title, owners, goal, due = "", dueWords } = task.fields;
    const texts = [title, joined(listOf(owners), t), goal, priorityOf(task) ? priorityText(task, t) : ""];
    return [...texts.map((text) => textCell(text)), isDay(due) ? dayCell(due) : textCell(dueWords)];
  });
  const file = writeExcelFile([header, ...rows], {
    sheet: t("任务", "Tasks"),
    columns: columns.map(({ width }) => ({ width: Math.round(width * 1.4) })),
    stickyRowsCount: 1,
  });
  return new Uint8Array(await file.toBuffer());
}
