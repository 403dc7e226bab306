import { z } from "zod";
import type { Evidence, Flag } from "@/lib/document/items";
import { priorityIn, statusIn } from "@/lib/language/marks";
import type { Language } from "@/lib/language/phrase";
import { estimateTokens } from "@/lib/language/tokens";
import type { Model } from "@/lib/model/types";
import { roomIn } from "../chunks";
import { distinctQuotes } from "../evidence";
import { houseRules, sparse } from "../minutes/model/asker";
import { doubt } from "./draft";
import { FIELDS, type ReportField } from "./fields";
import { cited, numbered, type WorkRecord } from "./records";
import { FAULTS, unsupportedIn } from "./support";

export interface Asker {
  model: Model;
  signal: AbortSignal;
  language: Language;
  /** Word for word. */
  request: string;
}

/** One line of a person's report. */
export interface Sorted {
  field: ReportField;
  text: string;
  evidence: Evidence[];
  flags: Flag[];
}

/** The request opens every prompt, untouched. */
export const promptOf = ({ request }: Pick<Asker, "request">, lines: string[]): string =>
  [...(request ? [`Request: ${request}`, ""] : []), ...lines].join("\n");

const SORT = `Turn one person's numbered, dated records into the entries of their weekly report.
{"entries":[{"field":"work|plan|reading|problems|support","text":"one short sentence","from":[record numbers]}]}
work: what they did or found, saying so when unfinished. plan: what they will do. reading: papers or books read; a paper's results are the paper's. problems: what is still unsolved. support: what they ask of others.
One entry for each piece of work: merge records about the same thing. Later words replace only the fact they contradict; keep the other details. Keep figures, deadlines and marks such as [P0]. Add nothing, and call nothing finished that the records do not.
A record with a (field) is already an entry: cite it only to merge or correct it. Leave out chatter, private matters, other people's work, and talk about sending the report. Follow the Request only where it is about this report's wording.`;

const sortSchema = sparse({
  entries: z.array(z.object({ field: z.enum(FIELDS), text: z.string(), from: z.array(z.number()) })).optional(),
});

const SILENT = doubt("这项任务本期没有更新，请核对它的状态", "This task had no update in the period: check its state");

export const asWritten = ({ field, text, evidence, silent }: WorkRecord): Sorted => ({
  field,
  text,
  evidence,
  flags: silent ? [SILENT] : [],
});

function checked(field: ReportField, words: string, records: WorkRecord[]): Sorted {
  const faults = unsupportedIn(words, records).filter((fault) => field !== "plan" || fault === "number");
  const priority = priorityIn(words) ? null : records.map(({ text }) => priorityIn(text)).find(Boolean);
  return {
    field,
    text: priority && (field === "work" || field === "plan") ? `[${priority}] ${words}` : words,
    evidence: distinctQuotes(records.flatMap(({ evidence }) => evidence)),
    flags: faults.map((fault) => doubt(...FAULTS[fault])),
  };
}

async function sortSome(records: WorkRecord[], asker: Asker): Promise<Sorted[]> {
  if (records.every(({ listed }) => listed)) return records.map(asWritten);
  const prompt = promptOf(asker, numbered(records));
  if (records.length > 1 && estimateTokens(numbered(records).join("\n")) > roomIn(asker.model) / 2) {
    const half = Math.ceil(records.length / 2);
    return (
      await Promise.all([records.slice(0, half), records.slice(half)].map((some) => sortSome(some, asker)))
    ).flat();
  }
  const { value } = await asker.model.ask({
    system: `${SORT}\n${houseRules(asker)}`,
    prompt,
    schema: sortSchema,
    maxOutputTokens: Math.min(4000, 500 + 2 * estimateTokens(prompt)),
    signal: asker.signal,
  });
  const entries = (value.entries ?? [])
    .map(({ field, text, from }) => ({ field, text: text.trim(), own: cited(from, records) }))
    .filter(({ text, own }) => text && own.length > 0);
  const isTakenUp = (record: WorkRecord) =>
    entries.some(({ field, own }) => own.includes(record) && field === record.field) ||
    // A task that turns out to be finished leaves the plan.
    (record.field === "plan" && entries.some(({ text, own }) => own.includes(record) && statusIn(text) === "done"));
  const untouched = records.filter((record) => record.listed && !isTakenUp(record));
  return [...untouched.map(asWritten), ...entries.map(({ field, text, own }) => checked(field, text, own))];
}

/** A person's records as the lines of their report, in the order of the fields. With no model, as they were written. */
export async function sortRecords(records: WorkRecord[], asker: Asker | null): Promise<Sorted[]> {
  const lines = asker ? await sortSome(records, asker) : records.map(asWritten);
  return FIELDS.flatMap((field) => lines.filter((line) => line.field === field));
}
