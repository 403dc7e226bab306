import { useT } from "@/components/ui/language";
import { Badge } from "@/components/ui/state";
import { differenceOf } from "@/lib/document/difference";
import type { Content } from "@/lib/document/draft";
import { type Field, type Item, TONE_WORDS, wordsOf } from "@/lib/document/items";
import type { Phrase } from "@/lib/language/phrase";
import { STATUS_WORDS } from "@/lib/language/work";
import { FIELD_LABELS, KIND_LABELS } from "./labels";

const LOOKS = {
  added: ["good", ["新增", "Added"]],
  removed: ["bad", ["移除", "Removed"]],
  changed: ["info", ["修改", "Changed"]],
} as const;

const CODED: Field[] = ["status", "saidStatus", "tone", "outcome"];

const CODE_WORDS: Record<string, Phrase> = {
  ...STATUS_WORDS,
  ...TONE_WORDS,
  carry: ["顺延", "Carry"],
  drop: ["取消", "Drop"],
};

const detailOf = ({ fields }: Item) =>
  [fields.member, fields.goal, fields.description, fields.owners, fields.due].filter(Boolean).join(" · ");

/** What turns one content into another. */
export function Differences({ before, after }: { before: Content; after: Content }) {
  const t = useT();
  const differences = differenceOf(before, after);
  const shown = (field: Field, value: string) => {
    const task = field === "solvedBy" && [...after.items, ...before.items].find(({ id }) => id === value);
    const words = CODED.includes(field) && CODE_WORDS[value];
    return task ? wordsOf(task) : words ? t(...words) : value;
  };
  if (differences.length === 0) return <p className="text-sm text-muted">{t("没有变化。", "Nothing changes.")}</p>;
  return (
    <ul className="grid grid-cols-1 gap-3 text-sm leading-6">
      {differences.map((difference) => {
        const { item, change } = difference;
        const [tint, [zh, en]] = LOOKS[change];
        return (
          <li key={item.id}>
            <Badge tint={tint}>
              {t(zh + KIND_LABELS[item.kind][0], `${en}: ${KIND_LABELS[item.kind][1].toLowerCase()}`)}
            </Badge>{" "}
            {wordsOf(item)}
            {difference.change === "changed" ? (
              difference.fields.map(({ field, before: old, after: now }) => (
                <p key={field} className="pl-4 whitespace-pre-wrap">
                  <span className="text-muted">{t(...FIELD_LABELS[field])} </span>
                  <del className="text-bad">{shown(field, old)}</del>{" "}
                  <ins className="text-good no-underline">{shown(field, now)}</ins>
                </p>
              ))
            ) : (
              <p className="pl-4 text-muted">{detailOf(item)}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
