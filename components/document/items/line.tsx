import { useT } from "@/components/ui/language";
import { ChoicePicker } from "@/components/ui/pickers";
import { Badge, type Tint } from "@/components/ui/state";
import type { EditedItem } from "@/lib/document/edits";
import { TONE_WORDS, TONES, type Tone } from "@/lib/document/items";
import { TextField, useField } from "./fields";
import { ItemFrame } from "./frame";

const BULLET = "flex gap-3 before:mt-3 before:size-1 before:shrink-0 before:rounded-full before:bg-muted";

/** A decision, a piece of work or a list entry. */
export const Line = ({ item }: { item: EditedItem }) => (
  <ItemFrame item={item}>
    <div className={BULLET}>
      <TextField item={item} field="text" className="flex-1" />
    </div>
  </ItemFrame>
);

export const Topic = ({ item }: { item: EditedItem }) => (
  <ItemFrame item={item}>
    <div className={BULLET}>
      <div className="min-w-0 flex-1">
        <TextField item={item} field="title" />
        {item.fields.text !== undefined && (
          <TextField item={item} field="text" className="text-sm leading-6 text-muted" />
        )}
      </div>
    </div>
  </ItemFrame>
);

export const Paragraph = ({ item }: { item: EditedItem }) => (
  <ItemFrame item={item} className="py-1">
    <TextField item={item} field="text" multiline />
  </ItemFrame>
);

const TONE_TINTS: Record<Tone, Tint> = { praise: "good", criticism: "warn", advice: "plain" };

export function Feedback({ item }: { item: EditedItem }) {
  const t = useT();
  const badgeOf = (tone: Tone) => <Badge tint={TONE_TINTS[tone]}>{t(...TONE_WORDS[tone])}</Badge>;
  return (
    <ItemFrame item={item}>
      <div className="flex items-start gap-2">
        <ChoicePicker {...useField(item, "tone")} choices={TONES.map((tone) => [tone, badgeOf(tone)])} />
        <TextField item={item} field="text" className="flex-1" />
      </div>
    </ItemFrame>
  );
}
