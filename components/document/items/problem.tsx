import { useT } from "@/components/ui/language";
import { ChoicePicker, StatusPicker } from "@/components/ui/pickers";
import { itemsOf } from "@/lib/document/derive";
import type { EditedItem } from "@/lib/document/edits";
import { wordsOf } from "@/lib/document/items";
import { useControls } from "../controls";
import { useEditorState } from "../editor-context";
import { FIELD_LABELS } from "../labels";
import { Assignment, TextField, useField } from "./fields";
import { ItemFrame } from "./frame";

function SolvedBy({ item }: { item: EditedItem }) {
  const t = useT();
  // As text, so that typing in a task's goal does not render every problem again.
  const listed = useEditorState(({ content }) =>
    JSON.stringify(itemsOf(content, "task").map((task) => [task.id, wordsOf(task)])),
  );
  const tasks: [string, string][] = JSON.parse(listed);
  const field = useField(item, "solvedBy");
  const value = tasks.some(([id]) => id === field.value) ? field.value : "";
  return <ChoicePicker {...field} value={value} choices={[["", t("无", "None")], ...tasks]} />;
}

/** A problem shows, and edits, the owners and deadline of the task that solves it. */
export function Problem({ item }: { item: EditedItem }) {
  const [t, { editable }] = [useT(), useControls()];
  const task = useEditorState(({ content }) => content.items.find(({ id }) => id === item.fields.solvedBy));
  return (
    <ItemFrame item={item} className="border-b py-3">
      <div className="gap-3 sm:flex">
        <TextField item={item} field="title" className="flex-1 font-semibold" />
        <Assignment item={task ?? item} />
      </div>
      <dl className="mt-1 grid text-sm leading-7 sm:grid-cols-[5.5rem_1fr] [&_dt]:text-muted">
        <dt>{t(...FIELD_LABELS.description)}</dt>
        <dd>
          <TextField item={item} field="description" placeholder="—" multiline />
        </dd>
        <dt>{t(...FIELD_LABELS.solutions)}</dt>
        <dd>
          <TextField item={item} field="solutions" placeholder="—" multiline />
        </dd>
        {(editable || task) && (
          <>
            <dt>{t(...FIELD_LABELS.solvedBy)}</dt>
            <dd className="flex">
              <SolvedBy item={item} />
            </dd>
          </>
        )}
      </dl>
    </ItemFrame>
  );
}

export function PastProblem({ item }: { item: EditedItem }) {
  return (
    <ItemFrame item={item}>
      <div className="flex items-start gap-2 text-sm leading-7">
        <StatusPicker {...useField(item, "status")} />
        <TextField item={item} field="title" className="flex-1" />
      </div>
    </ItemFrame>
  );
}
