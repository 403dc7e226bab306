import { type ChapterState, type Draft, emptyDraft, type Scope } from "@/lib/document/draft";
import { applyEdits, type Change } from "@/lib/document/edits";
import { inherit } from "@/lib/document/inherit";
import type { Item } from "@/lib/document/items";
import { TEMPLATES } from "@/lib/document/templates";
import type { Model, Unfinished } from "@/lib/model/types";
import type { RunContext } from "../context";
import { causeOf } from "../failure";
import { houseRules, numberedLines } from "../minutes/model/asker";
import { type Agent, chaptersText, type Desk } from "./agents/agent";
import { requirementsAgent } from "./agents/requirements";
import { scheduleAgent } from "./agents/schedule";
import { technicalAgent } from "./agents/technical";
import { type Brief, linesIn } from "./material";
import { type Interview, prdByRules } from "./rules";

/** In the order they write: each reads what those before it wrote. */
const AGENTS: Agent[] = [requirementsAgent, technicalAgent, scheduleAgent];

export interface PrdInput {
  brief: Brief;
  interview: Interview;
  /** The PRD as it stands: empty the first time. */
  current: { draft: Draft; edits: Change[] };
  /** The chapters to write again, and what a person asked for. All of them when absent. */
  rewrite?: { scope: Scope; instruction: string };
}

function chaptersOf({ rewrite }: PrdInput): string[] {
  const all = TEMPLATES.prd.map(({ id }) => id);
  const asked = rewrite?.scope.chapters ?? all;
  // A schedule is about its subtasks, so it never outlives them.
  return all.filter((id) => asked.includes(id) || (id === "schedule" && asked.includes("subtasks")));
}

function withChapters(draft: Draft, chapters: string[], state: ChapterState, items: Item[]): Draft {
  const inThem = ({ chapter }: Item) => chapters.includes(chapter);
  return {
    ...draft,
    chapters: { ...draft.chapters, ...Object.fromEntries(chapters.map((id) => [id, state])) },
    items: [...draft.items.filter((item) => !inThem(item)), ...items.filter(inThem)],
  };
}

interface Commission {
  desk: Desk;
  request: string[];
  model: Model;
  signal: AbortSignal;
  onItems(items: Item[]): void;
}

async function commission<T>(agent: Agent<T>, { desk, request, model, signal, onItems }: Commission) {
  const { brief, lines } = desk;
  const { value } = await model.ask({
    system: `${agent.system}\nA "Revise" line is the reader's own request: follow it, and keep what it does not touch.\n${houseRules(brief)}`,
    prompt: [`Idea: ${brief.title}`, ...numberedLines(lines), ...agent.context(desk), ...request].join("\n"),
    schema: agent.schema,
    maxOutputTokens: agent.maxOutputTokens,
    signal,
    onPartial: (partial) => onItems(agent.items(partial, desk).map((item) => ({ ...item, provisional: true }))),
  });
  return agent.items(value as Unfinished<T>, desk);
}

/** Writes a PRD, or some of its chapters again. When an agent fails, what those before it wrote stands. */
export async function writePrd(input: PrdInput, { model, signal, show }: RunContext): Promise<Draft> {
  const { brief, interview, current, rewrite } = input;
  const wanted = chaptersOf(input);
  const before = applyEdits(current.draft, current.edits);
  const start = rewrite ? current.draft : emptyDraft("prd", brief.language, current.draft.title);
  let draft = withChapters({ ...start, engine: model?.name ?? null }, wanted, { state: "waiting" }, []);
  const edited = () => applyEdits(inherit(current.draft, draft, current.edits), current.edits);
  if (!model) return withChapters(draft, wanted, { state: "done" }, prdByRules(brief, interview));
  const lines = linesIn(brief.sources, brief.day);
  for (const agent of AGENTS) {
    const own = agent.chapters.filter((id) => wanted.includes(id));
    if (own.length === 0) continue;
    const onItems = (items: Item[]) => show(withChapters(draft, own, { state: "writing" }, items));
    const request = rewrite
      ? [...chaptersText(before, own), `Revise ${own.join(", ")}: ${rewrite.instruction || "improve it"}`]
      : [];
    onItems([]);
    try {
      const items = await commission(agent, { desk: { brief, lines, prd: edited() }, request, model, signal, onItems });
      draft = withChapters(draft, own, { state: "done" }, items);
    } catch (error) {
      const unwritten = wanted.filter((id) => draft.chapters[id]?.state === "waiting");
      return withChapters(draft, unwritten, { state: "failed", cause: causeOf(error, signal) }, []);
    }
  }
  return draft;
}
