import { z } from "zod";
import type { Item } from "@/lib/document/items";
import { isTooLong } from "../../failure";
import type { Brief, Revision } from "../engine";
import type { Finding } from "../finding";
import {
  type Asker,
  answerOf,
  dropsOf,
  dropsSchema,
  houseRules,
  numberedLines,
  oneLine,
  rosterLine,
  sparse,
} from "./asker";
import { FOUND_KINDS, foundFields, grounded } from "./found";
import { KINDS } from "./scan";

const REVISE = `Revise these items of a meeting's minutes from the excerpts (speech recognition: fix misheard words, use digits), following the editor's request if there is one. Give only what changes: with id to correct an item (changed keys only), without id to add one. The excerpts are partial, so keep what they do not contradict.
{"found":[{"id":item number,"k":kind,"s":[supporting line numbers],"t":"","d":"","o":["name"],"w":"","p":"","f":[""]}],"drop":[{"id":0,"why":"cancelled|joke|finished|minor"}]}`;

const KIND_LINES: Partial<Record<Finding["kind"], string>> = {
  ...KINDS,
  problem: "problem: real obstacle or unresolved question. t, d facts, o, f all its fixes",
  topic: "topic: t, d",
  summary: "summary: d",
};

const kindSchema = z.enum([...FOUND_KINDS, "topic", "summary"]);

const foundSchema = sparse({ id: z.number().optional(), k: kindSchema.optional(), ...foundFields });

const revisionSchema = answerOf({
  found: z.array(foundSchema.refine(({ id, k }) => id || k, "a new item needs k")).optional(),
  drop: dropsSchema.optional(),
});

const kindOf = ({ kind, fields }: Item) =>
  fields.tone ?? fields.saidStatus ?? fields.status ?? (kind === "paragraph" ? "summary" : kind);

/** An item under the keys that the answer uses. */
function noteOf(item: Item): string {
  const [{ fields }, k] = [item, kindOf(item)];
  const d = fields.goal ?? fields.description ?? fields.said ?? fields.text;
  const { title: t, owners, member, dueWords: w, priority: p, solutions } = fields;
  return JSON.stringify({ k, t, d, o: (owners ?? member)?.split("\n"), w, p, f: solutions?.split("\n") });
}

export async function reviseByModel(brief: Brief, asker: Asker): Promise<Revision> {
  const { items, kinds, lines, instruction, member } = brief;
  const { model, signal, meeting } = asker;
  const prompt = [
    ...rosterLine(meeting),
    "Excerpts:",
    ...numberedLines(lines),
    member ? `Items about ${member}:` : "Items:",
    ...items.map((item, at) => `#${at + 1} ${noteOf(item)}`),
    ...(instruction.trim() ? [`Editor's request: ${oneLine(instruction)}`] : []),
  ];
  try {
    const { value } = await model.ask({
      system: [
        REVISE,
        ...kinds.map((kind) => KIND_LINES[kind]),
        "Never guess an owner or deadline. Blame only in criticism.",
        houseRules(meeting).replace("Input is", "Excerpts are"),
      ].join("\n"),
      prompt: prompt.join("\n"),
      schema: revisionSchema,
      maxOutputTokens: Math.min(Math.floor(model.contextTokens / 4), 800 + 100 * items.length),
      signal,
    });
    const revision: Revision = { changes: [], additions: [], drops: dropsOf(value.drop, items) };
    for (const found of value.found ?? []) {
      const item = items[(found.id ?? 0) - 1];
      const k = found.k ?? kindSchema.safeParse(item && kindOf(item)).data;
      if (!k) continue;
      // What the item already says, and what the editor says, needs no line.
      const given = [instruction, item ? noteOf(item) : ""].join("\n");
      const to = grounded({ ...found, k }, { lines, meeting, origin: "talk", given, cited: Boolean(item) });
      if (item) revision.changes.push({ id: item.id, to });
      else if (to.title || to.detail) revision.additions.push(to);
    }
    return revision;
  } catch (error) {
    if (!isTooLong(error) || lines.length < 20) throw error;
    const cited = lines.filter(({ text }) =>
      items.some(({ evidence }) => evidence.some(({ quote }) => quote === text)),
    );
    const fewer = new Set([...new Set([...cited, ...lines])].slice(0, lines.length / 2));
    return reviseByModel({ ...brief, lines: lines.filter((line) => fewer.has(line)) }, asker);
  }
}
