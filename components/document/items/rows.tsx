import { memo, type ReactNode } from "react";
import type { EditedItem } from "@/lib/document/edits";
import type { ItemKind } from "@/lib/document/items";
import { Facts } from "./facts";
import { Feedback, Line, Paragraph, Topic } from "./line";
import { PastProblem, Problem } from "./problem";
import { Progress } from "./progress";
import { Subtask } from "./subtask";
import { Task } from "./task";

const ROWS: Record<Exclude<ItemKind, "heading">, (props: { item: EditedItem }) => ReactNode> = {
  facts: Facts,
  progress: Progress,
  problem: Problem,
  pastProblem: PastProblem,
  task: Task,
  subtask: Subtask,
  work: Line,
  feedback: Feedback,
  decision: Line,
  topic: Topic,
  entry: Line,
  paragraph: Paragraph,
};

const Row = memo(function Row({ item }: { item: EditedItem }) {
  const Look = item.kind === "heading" ? null : ROWS[item.kind];
  return Look && <Look item={item} />;
});

export const Rows = ({ items }: { items: EditedItem[] }) =>
  items.length > 0 && (
    <ul>
      {items.map((item) => (
        <Row key={item.id} item={item} />
      ))}
    </ul>
  );
