import { type Draft, emptyDraft } from "@/lib/document/draft";
import type { Item } from "@/lib/document/items";
import { status } from "@/lib/document/templates/status";
import type { RunContext } from "../context";
import { assemble } from "./assemble";
import type { Collected } from "./input";
import { runUnits } from "./run";
import { split } from "./split";
import { summarize } from "./summary";

/** Stages 2 to 5. The same collection gives the same results, whatever the model says. */
export async function writeStatus(collected: Collected, context: RunContext) {
  const { language, title, period } = collected;
  const { results, failures } = runUnits(split(collected), period.to);
  const items = assemble(collected, results, failures);
  const chapters = Object.fromEntries(status.map(({ id }) => [id, { state: "done" as const }]));
  const draft: Draft = { ...emptyDraft("status", language, title), items, chapters };
  context.show({ ...draft, chapters: { ...chapters, summary: { state: "writing" } } });
  const { text, engine } = await summarize(results, language, context);
  const summary: Item = {
    id: "summary",
    kind: "paragraph",
    chapter: "summary",
    fields: { text },
    evidence: [],
    flags: [],
  };
  return { draft: { ...draft, engine, items: [summary, ...items] }, results, failures };
}
