// The instructions that can be followed with no model.
import { fold } from "@/lib/language/fold";
import { numberOf } from "@/lib/language/numbers";
import { clausesOf, withoutStop } from "../cues";
import type { FieldLines, ReportField } from "../fields";
import { BULLET } from "../records";
import { onlyRoutes } from "../routing";
import { ADD, namesIn, REMOVE, REPLACE } from "./named";

const LEAD = "^(?:那?一?栏|部分|[里中的再把\\s:,])*";
const WORDS = "[:\\s]*(?<words>.+)$";

const unquoted = (text = "") => withoutStop(text).replace(/^[“"「]|[”"」]$/g, "");
const listIn = (text = "") =>
  text
    .split(/[；;\n]/)
    .map((line) => unquoted(line.trim().replace(BULLET, "")))
    .filter(Boolean);

function pointsAt(words = ""): (line: string, at: number) => boolean {
  const [, ordinal] = /^第? ?([\d一二三四五六七八九十]+) ?[条项]$/.exec(words.trim()) ?? [];
  const part = unquoted(words)
    .replace(/[那这]一?[条项]$/, "")
    .trim();
  return (line, at) => (ordinal ? at + 1 === numberOf(ordinal) : line.includes(part));
}

type Command = (lines: string[], said: { old?: string; words?: string }) => string[] | null;

const remove: Command = (lines, { words }) => {
  const kept = lines.filter((line, at) => !pointsAt(words)(line, at));
  return kept.length === lines.length - 1 ? kept : null;
};

const reword: Command = (lines, { old, words }) => {
  const reworded = (line: string) =>
    line.includes(unquoted(old)) ? line.replace(unquoted(old), () => unquoted(words)) : unquoted(words);
  const hits = lines.filter(pointsAt(old));
  return hits.length === 1 ? lines.map((line) => (line === hits[0] ? reworded(line) : line)) : null;
};

const COMMANDS: [RegExp, Command][] = (
  [
    [`${LEAD}(?:清空|clear)\\W*$`, () => []],
    [`${LEAD}(?:${ADD})${WORDS}`, (lines, { words }) => [...lines, ...listIn(words)]],
    [`${LEAD}(?:${REPLACE})${WORDS}`, (_, { words }) => listIn(words)],
    [`${LEAD}(?:${REMOVE})${WORDS}`, remove],
    [`^ ?:${WORDS}`, (lines, { words }) => [...lines, ...listIn(words)]],
    [`${LEAD}(?<old>.+?)(?:${REPLACE})${WORDS}`, reword],
    [`${LEAD}(?<words>.+?)(?:${REMOVE})\\W*$`, remove],
  ] satisfies [string, Command][]
).map(([source, command]) => [new RegExp(source, "ds"), command]);

function follow(lines: string[], order: string): string[] | null {
  for (const [shape, command] of COMMANDS) {
    const match = shape.exec(fold(order));
    if (!match) continue;
    const places = Object.entries(match.indices?.groups ?? {});
    return command(lines, Object.fromEntries(places.map(([name, place]) => [name, order.slice(...(place ?? []))])));
  }
  return null;
}

/** The named fields' new lines, or null when any part of the instruction is not understood. */
export function followByRules(instruction: string, lines: FieldLines): Partial<FieldLines> | null {
  const orders: { fields: ReportField[]; words: string }[] = [];
  for (const clause of clausesOf(instruction)) {
    const { fields, end, spared } = namesIn(clause.trimStart());
    const last = orders.at(-1);
    if (fields.length > 0 || spared)
      orders.push({ fields: spared ? [] : fields, words: clause.trimStart().slice(end) });
    else if (last && !onlyRoutes(clause)) last.words += clause;
  }
  const wanted: Partial<FieldLines> = {};
  for (const { fields, words } of orders) {
    for (const field of fields) {
      const next = follow(wanted[field] ?? lines[field], withoutStop(words));
      if (!next) return null;
      wanted[field] = next;
    }
  }
  return Object.keys(wanted).length > 0 ? wanted : null;
}
