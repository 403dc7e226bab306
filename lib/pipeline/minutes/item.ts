import { type Fields, type Item, type ItemKind, listField } from "@/lib/document/items";
import type { Language } from "@/lib/language/phrase";
import type { Finding } from "./finding";
import { withoutStaleDoubts, withPrivacyFlag } from "./flags";
import { briefly, withoutAsides } from "./retold";

export const filled = (fields: Record<string, string | null | undefined>): Fields =>
  Object.fromEntries(Object.entries(fields).flatMap(([field, value]) => (value ? [[field, value]] : [])));

function shapeOf(one: Finding, language: Language): [ItemKind, chapter: string, Fields] {
  const { title, detail, priority, due, dueWords, status, tone } = one;
  const owners = listField(one.owners);
  const [member] = one.owners;
  switch (one.kind) {
    case "open":
    case "task":
      return ["task", "tasks", filled({ title, goal: detail, owners, priority, due, dueWords })];
    case "problem":
      return [
        "problem",
        "problems",
        filled({ title, description: withoutAsides(detail), solutions: listField(one.solutions), owners }),
      ];
    case "pastProblem":
      return ["pastProblem", "problems", filled({ title, owners, status: status ?? "not_done" })];
    case "update":
      return ["work", "members", filled({ member, status, text: briefly(one, language) })];
    case "feedback":
      return ["feedback", "members", filled({ member, tone, text: detail })];
    case "decision":
    case "retraction":
      return ["decision", "decisions", filled({ text: detail })];
    case "topic":
      return ["topic", "topics", filled({ title, text: detail })];
    case "summary":
      return ["paragraph", "summary", filled({ text: detail })];
  }
}

export function itemOf(one: Finding, language: Language): Item {
  const [kind, chapter, fields] = shapeOf(one, language);
  return { id: `${kind}-${one.id}`, kind, chapter, fields, evidence: one.evidence, flags: one.flags };
}

/** A task or a problem that was only described goes by its description. */
function titled(item: Item): Item {
  const { goal, description, ...fields } = item.fields;
  const title = goal ?? description;
  return fields.title || !title ? item : { ...item, fields: { ...fields, title } };
}

/** The last step for any new item, once its fields and quotes are final. */
export const finished = (item: Item): Item => withPrivacyFlag(withoutStaleDoubts(titled(item)));
