import { useT } from "@/components/ui/language";
import { isKeyProgress, itemsIn, pastProblemsText, priorityOf, tasksOf } from "@/lib/document/derive";
import type { Content } from "@/lib/document/draft";
import { taskLine } from "@/lib/document/export/wording";
import type { Item } from "@/lib/document/items";
import { chainText } from "@/lib/document/subtasks";
import type { Section } from "@/lib/document/templates/section";
import { translator } from "@/lib/language/phrase";
import { Rows } from "./items/rows";
import { Members, TaskLinks } from "./members";

/** The rows of a chapter, in the order shown. Members' work and last week's problems are shown in blocks of their own. */
export function rowsOf(content: Content, { id, holds }: Pick<Section, "id" | "holds">): Item[] {
  const items = itemsIn(content, id);
  const others = items.filter(
    ({ kind }) => !["task", "pastProblem", "feedback"].includes(kind) && (holds !== "work" || kind !== "work"),
  );
  const shown = others.filter(
    (item) => item.kind !== "progress" || content.template !== "weekly" || isKeyProgress(item),
  );
  return [...tasksOf({ ...content, items }), ...shown];
}

export const focusOf = (content: Content): Item[] => tasksOf(content).filter((task) => priorityOf(task) === "P0");

export function ChapterBody({ content, section }: { content: Content; section: Pick<Section, "id" | "holds"> }) {
  const t = useT();
  const rows = rowsOf(content, section);
  const past = itemsIn(content, section.id, "pastProblem");
  const members = [...new Set(rows.map(({ fields }) => fields.member ?? ""))];
  return (
    <>
      {past.length > 0 && (
        <details className="mb-1 text-sm">
          <summary className="text-muted">{pastProblemsText(past, t)}</summary>
          <Rows items={past} />
        </details>
      )}
      {section.holds === "work" && <Members content={content} chapter={section.id} />}
      {section.id === "focus" && (
        <TaskLinks tasks={focusOf(content)} detail={(task) => taskLine(task, translator(content.language))} />
      )}
      {members.map((member) => (
        <div key={member}>
          {member && <p className="mt-2 font-semibold">{member}</p>}
          <Rows items={rows.filter(({ fields }) => (fields.member ?? "") === member)} />
        </div>
      ))}
      {section.holds === "subtask" && (
        <p className="mt-2 text-sm text-muted">{chainText(content, translator(content.language))}</p>
      )}
    </>
  );
}
