import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Menu, MenuChoice } from "@/components/ui/menu";
import { itemsOf } from "@/lib/document/derive";
import type { EditedItem } from "@/lib/document/edits";
import { joined } from "@/lib/document/export/wording";
import { listField, listOf, wordsOf } from "@/lib/document/items";
import { useEditorState } from "../editor-context";
import { PeopleField, TextField, useField } from "./fields";
import { ItemFrame } from "./frame";

/** The subtasks that this one waits for, by their numbers. */
function Dependencies({ item, subtasks }: { item: EditedItem; subtasks: EditedItem[] }) {
  const [t, { label, value, onChange }] = [useT(), useField(item, "after")];
  const chosen = listOf(value);
  const numbers = subtasks.flatMap(({ id }, at) => (chosen.includes(id) ? String(at + 1) : []));
  const shown = numbers.length > 0 ? `${label} ${joined(numbers, t)}` : t("无依赖", "No dependency");
  if (!onChange || subtasks.length < 2) return <span>{shown}</span>;
  const toggle = (id: string) =>
    onChange(listField(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]));
  const trigger = (
    <Button small look="quiet" className="-mx-2">
      {shown}
    </Button>
  );
  return (
    <Menu align="start" trigger={trigger}>
      {subtasks.map(
        (other, at) =>
          other.id !== item.id && (
            <MenuChoice key={other.id} several checked={chosen.includes(other.id)} onSelect={() => toggle(other.id)}>
              {`${at + 1}. ${wordsOf(other)}`}
            </MenuChoice>
          ),
      )}
    </Menu>
  );
}

export function Subtask({ item }: { item: EditedItem }) {
  const t = useT();
  const subtasks = itemsOf(
    useEditorState(({ content }) => content),
    "subtask",
  );
  return (
    <ItemFrame item={item} className="border-b py-2">
      <div className="flex gap-2">
        <span className="w-5 shrink-0 text-muted">{subtasks.findIndex(({ id }) => id === item.id) + 1}</span>
        <div className="min-w-0 flex-1">
          <TextField item={item} field="title" />
          <TextField
            item={item}
            field="goal"
            placeholder={t("交付物", "Deliverable")}
            className="text-sm leading-6 text-muted"
          />
          <div className="flex flex-wrap items-center gap-x-5 text-sm text-muted">
            <TextField item={item} field="skills" />
            <span className="flex items-center gap-1.5">
              <TextField item={item} field="days" placeholder="?" className="text-right" />
              {t("个工作日", "working days")}
            </span>
            <Dependencies item={item} subtasks={subtasks} />
            <PeopleField item={item} field="owners" />
          </div>
        </div>
      </div>
    </ItemFrame>
  );
}
