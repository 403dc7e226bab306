import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useT } from "@/components/ui/language";
import { toast } from "@/components/ui/toast";
import { addition } from "@/lib/document/edits";
import { type Item, wordsOf } from "@/lib/document/items";
import type { Phrase } from "@/lib/language/phrase";
import { withPrivacyFlag } from "@/lib/pipeline/minutes/flags";
import { useControls } from "./controls";
import { useStore } from "./editor-context";
import { goToItem } from "./items/add-button";
import { KIND_LABELS } from "./labels";

interface Props {
  title: string;
  findings: { item: Item; reason: Phrase; restoredId: string }[];
  onClose: () => void;
}

export default function SetAsideDialog({ title, findings, onClose }: Props) {
  const [t, store, { focus }] = [useT(), useStore(), useControls()];

  /** It keeps its doubts, so that nothing private slips past review. */
  function restore(item: Item, itemId: string) {
    store.change([addition(withPrivacyFlag(item), itemId), { itemId, field: "deleted", value: "" }]);
    toast(t("已恢复到纪要里。", "Restored to the minutes."));
    if (findings.length > 1) return;
    onClose();
    goToItem(itemId);
  }

  function showSource(item: Item) {
    onClose();
    focus({ item, passage: item.evidence[0], asked: true });
  }

  return (
    <Dialog wide title={title} onClose={onClose}>
      <ul className="text-sm leading-6">
        {findings.map(({ item, reason, restoredId }) => (
          <li key={item.id} className="flex items-start gap-3 border-b py-2 last:border-0">
            <div className="min-w-0 flex-1">
              <span className="text-muted">{t(...KIND_LABELS[item.kind])}</span> {wordsOf(item)}
              <p className="text-warn">{t(...reason)}</p>
              {item.evidence[0] && (
                <button type="button" className="text-left" onClick={() => showSource(item)}>
                  <q className="line-clamp-2 text-muted">{item.evidence[0].quote}</q>
                  <span className="link">{t("查看原文", "Show the source")}</span>
                </button>
              )}
            </div>
            <Button small onClick={() => restore(item, restoredId)}>
              {t("恢复", "Restore")}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
