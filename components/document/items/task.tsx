import { useT } from "@/components/ui/language";
import { PriorityPicker } from "@/components/ui/pickers";
import { isSuggested } from "@/lib/document/derive";
import type { EditedItem } from "@/lib/document/edits";
import { useControls } from "../controls";
import { Assignment, TextField, useField } from "./fields";
import { ItemFrame } from "./frame";

export function Task({ item }: { item: EditedItem }) {
  const [t, { editable }] = [useT(), useControls()];
  return (
    <ItemFrame item={item} className="border-b py-2">
      <div className="flex gap-2">
        <div className="w-8 shrink-0">
          <span className="flex">
            <PriorityPicker {...useField(item, "priority")} />
          </span>
          {isSuggested(item) && <p className="text-xs whitespace-nowrap text-muted">{t("建议", "guess")}</p>}
        </div>
        <div className="min-w-0 flex-1 gap-3 sm:flex">
          <div className="min-w-0 flex-1">
            <TextField item={item} field="title" />
            {(editable || item.fields.goal) && (
              <TextField
                item={item}
                field="goal"
                placeholder={t("添加目标…", "Add a goal…")}
                className="text-sm leading-6 text-muted"
              />
            )}
          </div>
          <Assignment item={item} />
        </div>
      </div>
    </ItemFrame>
  );
}
