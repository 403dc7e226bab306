import { Fragment } from "react";
import { useT } from "@/components/ui/language";
import type { EditedItem } from "@/lib/document/edits";
import { FIELD_LABELS } from "../labels";
import { DayField, type FieldProps, PeopleField, TextField } from "./fields";

const Words = (props: FieldProps) => <TextField {...props} placeholder="—" />;

const FACTS = [
  ["date", DayField],
  ["number", Words],
  ["attendees", PeopleField],
  ["recorder", Words],
] as const;

export function Facts({ item }: { item: EditedItem }) {
  const t = useT();
  return (
    <li>
      <dl className="grid grid-cols-[6rem_1fr] text-sm leading-7">
        {FACTS.map(([field, Value]) => (
          <Fragment key={field}>
            <dt className="text-muted">{t(...FIELD_LABELS[field])}</dt>
            <dd>
              <Value item={item} field={field} />
            </dd>
          </Fragment>
        ))}
      </dl>
    </li>
  );
}
