import { Plus } from "lucide-react";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { addition, type NewItem } from "@/lib/document/edits";
import type { Phrase } from "@/lib/language/phrase";
import { useControls } from "../controls";
import { useStore } from "../editor-context";
import { KIND_LABELS } from "../labels";

export type Blank = Pick<NewItem, "kind" | "chapter"> & Partial<NewItem>;

/** Brings an item into sight, with the cursor in its first field. */
export const goToItem = (id: string) =>
  // After a closing menu or dialog has given the focus back.
  setTimeout(() => {
    const row = document.getElementById(`item-${id}`);
    row?.scrollIntoView({ block: "nearest" });
    row?.querySelector<HTMLElement>("[role=textbox]")?.focus();
  }, 50);

export function useAdd() {
  const store = useStore();
  return (blank: Blank) => {
    const change = addition({ fields: {}, evidence: [], ...blank });
    store.change([change]);
    goToItem(change.itemId);
  };
}

export function AddButton({ blank, noun, className = "" }: { blank: Blank; noun?: Phrase; className?: string }) {
  const [t, add, { editable }] = [useT(), useAdd(), useControls()];
  const [zh, en] = noun ?? KIND_LABELS[blank.kind];
  if (!editable) return null;
  return (
    <Button look="quiet" small className={`-ml-2 print:hidden ${className}`} onClick={() => add(blank)}>
      <Plus />
      {t(`添加${zh}`, `Add ${en.toLowerCase()}`)}
    </Button>
  );
}
