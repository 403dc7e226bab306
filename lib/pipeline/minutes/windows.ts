import type { Draft } from "@/lib/document/draft";
import type { Item } from "@/lib/document/items";
import type { Model } from "@/lib/model/types";
import { roomIn, tokensOf } from "../chunks";
import { citedIn, involves } from "../evidence";
import { searchIn } from "../search";
import type { Line, Meeting } from "./meeting";

const WINDOW_TOKENS = 4000;
/** An exchange runs on after the line that a search finds, more than it leads up to it. */
const REACH = { before: 2, after: 5 };
const MOST_HITS = 6;

const INSTRUCTION_WORDS =
  /漏[了掉]?|遗漏|缺少?了?|少了|补充?上?|加上|添加|关于|有关|相关|的?(?:讨论|内容|部分)|请|一下|的|\b(?:you|missed|missing|left out|add|include|please|the|an?|about|on|of|discussion|part)\b/gi;

/** The lines that an instruction is about, best first. Its own wording ("you missed…") is no part of the search. */
export function linesAbout(instruction: string, { search }: Meeting): Line[] {
  const hits = search(instruction.replace(INSTRUCTION_WORDS, " ")).slice(0, MOST_HITS);
  return hits.filter(({ score }) => score >= (hits[0]?.score ?? 0) / 2).map(({ passage }) => passage);
}

interface Wanted {
  items: Item[];
  index: Draft["index"];
  instruction: string;
  member?: string;
}

/**
 * The lines to read again, in spoken order, under a cap. First come those that the instruction finds, then the
 * cited ones, then what surrounds them, and last the passages whose topics fit.
 */
export function windowsFor(
  { items, index, instruction, member }: Wanted,
  meeting: Meeting,
  model: Model | null,
): Line[] {
  const { lines, names } = meeting;
  const around = (line: Line) => {
    const at = lines.indexOf(line);
    return lines.slice(Math.max(0, at - REACH.before), at + REACH.after + 1);
  };
  const cited = citedIn(lines)(items.flatMap(({ evidence }) => evidence));
  const named = member ? lines.filter((line) => line.speaker !== member && involves(line, member, names)) : [];
  const titles = items.map(({ fields }) => fields.title ?? fields.text).join(" ");
  const [topical] = searchIn(index, ({ topics }) => topics.join(" "))(instruction || titles);
  const isTopical = ({ source, line }: Line) =>
    source === topical?.passage.source && line >= topical.passage.lines[0] && line <= topical.passage.lines[1];

  const wanted = [
    ...linesAbout(instruction, meeting).flatMap(around),
    ...cited,
    ...named,
    ...[...cited, ...named].flatMap(around),
    ...lines.filter(isTopical),
  ];
  let room = Math.min(WINDOW_TOKENS, model ? roomIn(model) * 0.75 : WINDOW_TOKENS);
  const picked = new Set<Line>();
  for (const line of new Set(wanted)) {
    room -= tokensOf([line]);
    if (room < 0) break;
    picked.add(line);
  }
  return lines.filter((line) => picked.has(line));
}
