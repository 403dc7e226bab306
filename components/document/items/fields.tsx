import { Editable } from "@/components/ui/editable";
import { useT } from "@/components/ui/language";
import { DayPicker, OwnersPicker } from "@/components/ui/pickers";
import type { EditedItem } from "@/lib/document/edits";
import { type Field, listField, listOf } from "@/lib/document/items";
import { useControls } from "../controls";
import { useEditorState, useStore } from "../editor-context";
import { FIELD_LABELS } from "../labels";

export interface FieldProps {
  item: EditedItem;
  field: Field;
}

/** A picker's props for one field of an item. */
export function useField(item: EditedItem, field: Field) {
  const [t, store, { editable }] = [useT(), useStore(), useControls()];
  const onChange = (value: string) => store.change([{ itemId: item.id, field, value }]);
  return {
    label: t(...FIELD_LABELS[field]),
    value: item.fields[field] ?? "",
    onChange: editable && !item.provisional ? onChange : undefined,
  };
}

/** A person's words look different from generated ones. */
const inkOf = ({ item, field }: FieldProps) => (item.edited?.includes(field) ? "text-accent! print:text-ink!" : "");

export function TextField({
  item,
  field,
  className = "",
  ...look
}: FieldProps & { multiline?: boolean; placeholder?: string; className?: string }) {
  const { label, value, onChange } = useField(item, field);
  const [t, store] = [useT(), useStore()];
  const refusal = useEditorState(
    ({ unsaved }) => unsaved.find((change) => change.itemId === item.id && change.field === field)?.refusal,
  );
  return (
    <Editable
      label={label}
      value={value}
      {...look}
      problem={refusal && t("未保存：", "Not saved: ") + t(...refusal)}
      className={`${className} ${inkOf({ item, field })}`}
      onChange={onChange && ((text, overtaken) => store.type({ itemId: item.id, field, value: text }, overtaken))}
    />
  );
}

export function PeopleField({ item, field }: FieldProps) {
  const { label, value, onChange } = useField(item, field);
  const { roster } = useControls();
  return (
    <span className={`flex ${inkOf({ item, field })}`}>
      <OwnersPicker
        label={label}
        roster={roster}
        value={listOf(value)}
        onChange={onChange && ((names) => onChange(listField(names)))}
      />
    </span>
  );
}

export function DayField({ item, field }: FieldProps) {
  return (
    <span className={`flex ${inkOf({ item, field })}`}>
      <DayPicker {...useField(item, field)} words={item.fields.dueWords} />
    </span>
  );
}

/** An item's owners and deadline, in columns that line up from row to row. */
export const Assignment = ({ item }: { item: EditedItem }) => (
  <div className="flex gap-x-4 sm:grid sm:shrink-0 sm:grid-cols-[6.5rem_5.5rem] sm:items-start sm:gap-x-2">
    <PeopleField item={item} field="owners" />
    <DayField item={item} field="due" />
  </div>
);
