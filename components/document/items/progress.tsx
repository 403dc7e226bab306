import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { StatusPicker } from "@/components/ui/pickers";
import type { EditedItem } from "@/lib/document/edits";
import { STATUS_WORDS, STATUSES } from "@/lib/language/work";
import { FIELD_LABELS } from "../labels";
import { Assignment, TextField, useField } from "./fields";
import { ItemFrame } from "./frame";

/** A P0 as promised, as reported and as said, side by side. */
export function Progress({ item }: { item: EditedItem }) {
  const t = useT();
  const status = useField(item, "status");
  const said = STATUSES.find((one) => one === item.fields.saidStatus && one !== status.value);
  return (
    <ItemFrame item={item} className="border-b py-3">
      <div className="gap-3 sm:flex">
        <div className="flex min-w-0 flex-1 items-start gap-2">
          <StatusPicker {...status} />
          <TextField item={item} field="title" className="flex-1" />
        </div>
        <Assignment item={item} />
      </div>
      <dl className="mt-1 grid gap-x-5 gap-y-1 text-sm leading-6 sm:grid-cols-[3fr_4fr_3fr]">
        {(["promised", "progress", "said"] as const).map((field) => (
          <div key={field} className="min-w-0">
            <dt className="text-xs leading-5 text-muted">{t(...FIELD_LABELS[field])}</dt>
            <dd>
              <TextField item={item} field={field} placeholder="—" />
              {field === "said" && said && status.onChange && (
                <Button small className="mt-1 print:hidden" onClick={() => status.onChange?.(said)}>
                  {t("采纳：", "Accept: ") + t(...STATUS_WORDS[said])}
                </Button>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </ItemFrame>
  );
}
