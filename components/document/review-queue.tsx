"use client";

import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { wordsOf } from "@/lib/document/items";
import { reviewQueueOf } from "@/lib/document/review";
import { useEditor } from "./editor-context";
import { goToItem } from "./items/add-button";
import { Assignment } from "./items/fields";
import { KIND_LABELS } from "./labels";

/** What needs a person's look before publishing. `onLeave` is called when they go to an item in the document. */
export function ReviewQueue({ onLeave }: { onLeave?: () => void }) {
  const t = useT();
  const { content, change } = useEditor();
  const queue = reviewQueueOf(content);
  if (queue.length === 0)
    return <p className="text-sm text-muted">{t("没有需要确认的内容。", "Nothing needs review.")}</p>;
  return (
    <ul aria-label={t("待确认", "Needs review")} className="text-sm leading-6">
      {queue.map(({ item, concerns }) => (
        <li key={item.id} className="flex flex-wrap items-start gap-x-3 border-b py-2 last:border-0">
          <div className="min-w-0 flex-1 basis-56">
            <button
              type="button"
              className="text-left hover:underline"
              onClick={() => {
                onLeave?.();
                goToItem(item.id);
              }}
            >
              <span className="text-muted">{t(...KIND_LABELS[item.kind])}</span> {wordsOf(item)}
            </button>
            <p className="text-warn">{concerns.map((reason) => t(...reason)).join(" · ")}</p>
          </div>
          {item.kind === "task" && <Assignment item={item} />}
          <Button small onClick={() => change([{ itemId: item.id, field: "reviewed", value: "1" }])}>
            {t("没问题", "It's fine")}
          </Button>
        </li>
      ))}
    </ul>
  );
}
