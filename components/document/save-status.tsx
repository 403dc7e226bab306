import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { type Change, isMark, keyOf } from "@/lib/document/edits";
import { wordsOf } from "@/lib/document/items";
import { useEditor, useStore } from "./editor-context";
import { goToItem } from "./items/add-button";
import { FIELD_LABELS, KIND_LABELS } from "./labels";
import { isStuck } from "./outbox";

/** The notices stay over the page, so they quote only the start of a long text. */
const brief = (text: string) => text.replace(/^(.{200}).+/su, "$1…");

export function SaveStatus() {
  const t = useT();
  const { saved, failure, unsaved } = useEditor();
  const stuck = failure || unsaved.some(isStuck);
  const words = stuck ? t("未保存", "Not saved") : saved ? t("已保存", "Saved") : t("保存中…", "Saving…");
  return (
    <span role="status" className={`text-sm whitespace-nowrap ${stuck ? "text-bad" : "text-muted"}`}>
      {words}
    </span>
  );
}

/** A failed save, and each change that is refused or that someone else saved first. The person's text stays until they choose. */
export function SaveProblems() {
  const [t, { outbox }] = [useT(), useStore()];
  const { failure, unsaved, content } = useEditor();
  const placeOf = ({ itemId, field }: Change) => {
    const item = content.items.find(({ id }) => id === itemId);
    const isWords = field === "title" || field === "text" || field === "added";
    const name = item && (isWords ? t(...KIND_LABELS[item.kind]) : brief(wordsOf(item)));
    return [name, !isMark(field) && t(...FIELD_LABELS[field])].filter(Boolean).join(" · ");
  };
  return (
    <div className="grid max-h-[40vh] grid-cols-1 gap-2 overflow-y-auto pb-2 empty:hidden">
      {failure && (
        <Notice tint="bad">
          {t("保存失败：", "Not saved: ") +
            t(...failure) +
            t("你的修改还在，正在自动重试。", " Your text is kept, and saving is being tried again.")}
        </Notice>
      )}
      {unsaved.map(
        (change) =>
          change.refusal && (
            <Notice
              key={keyOf(change)}
              tint="bad"
              action={
                <Button small className="text-ink" onClick={() => outbox.settle(change, "theirs")}>
                  {t("放弃这处修改", "Discard this change")}
                </Button>
              }
            >
              <button type="button" className="text-left underline" onClick={() => goToItem(change.itemId)}>
                {t(`“${placeOf(change)}”没有保存：`, `“${placeOf(change)}” is not saved:`)}
              </button>
              {t("", " ") + t(...change.refusal)}
            </Notice>
          ),
      )}
      {unsaved.map(
        (change) =>
          change.rival && (
            <Notice
              key={keyOf(change)}
              tint="bad"
              action={
                <div className="flex gap-2 text-ink">
                  <Button small onClick={() => outbox.settle(change, "mine")}>
                    {t("保留我的", "Keep mine")}
                  </Button>
                  <Button small onClick={() => outbox.settle(change, "theirs")}>
                    {t("用对方的", "Take theirs")}
                  </Button>
                </div>
              }
            >
              {t(
                `${change.rival.editor} 刚把“${placeOf(change)}”改成了“${change.rival.value}”，而你写的是“${change.value}”。`,
                `${change.rival.editor} just changed “${placeOf(change)}” to “${change.rival.value}”, and you wrote “${change.value}”.`,
              )}
            </Notice>
          ),
      )}
    </div>
  );
}
