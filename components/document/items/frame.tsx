import { Ellipsis, TextQuote, TriangleAlert } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { isComposing } from "@/components/ui/ime";
import { useT } from "@/components/ui/language";
import { Menu, MenuItem, MenuRule } from "@/components/ui/menu";
import { toast } from "@/components/ui/toast";
import type { EditedItem } from "@/lib/document/edits";
import { wordsOf } from "@/lib/document/items";
import { move } from "@/lib/document/move";
import { flaggedOf, isUnreadQuote } from "@/lib/document/review";
import { focusOn, useControls } from "../controls";
import { useStore } from "../editor-context";

function useMove(item: EditedItem) {
  const store = useStore();
  return (step: 1 | -1) => store.change(move(store.state.content, item, step));
}

function ItemActions({ item }: { item: EditedItem }) {
  const [t, store, { editable, rewrite, itemMenu }, moveBy] = [useT(), useStore(), useControls(), useMove(item)];
  const remove = () => {
    store.change([{ itemId: item.id, field: "deleted", value: "1" }]);
    toast(t("已删除。按 Ctrl+Z 可撤销。", "Deleted. Ctrl+Z brings it back."));
  };
  if (!editable) return null;
  return (
    <>
      {rewrite && item.kind === "problem" && (
        <MenuItem onSelect={() => rewrite({ chapters: [item.chapter], itemId: item.id }, wordsOf(item))}>
          {t("重新生成", "Regenerate")}
        </MenuItem>
      )}
      {itemMenu?.(item)}
      <MenuItem onSelect={() => moveBy(-1)}>{t("上移（Alt+↑）", "Move up (Alt+↑)")}</MenuItem>
      <MenuItem onSelect={() => moveBy(1)}>{t("下移（Alt+↓）", "Move down (Alt+↓)")}</MenuItem>
      <MenuRule />
      <MenuItem onSelect={remove}>{t("删除", "Delete")}</MenuItem>
    </>
  );
}

/** What every item has: its evidence, its menu, and why it needs review. */
export function ItemFrame({
  item,
  className = "",
  children,
}: {
  item: EditedItem;
  className?: string;
  children: ReactNode;
}) {
  const [t, { editable, focus }, moveBy] = [useT(), useControls(), useMove(item)];
  const show = (asked: boolean) => focus((before) => focusOn(item, asked, before));
  const onKeyDown = (event: KeyboardEvent) => {
    if (!editable || !event.altKey || isComposing(event.nativeEvent) || !/^Arrow(Up|Down)$/.test(event.key)) return;
    event.preventDefault();
    moveBy(event.key === "ArrowUp" ? -1 : 1);
  };
  const more = (
    <IconButton label={t("更多操作", "More actions")}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <li
      id={`item-${item.id}`}
      data-kind={item.kind}
      aria-busy={item.provisional}
      className={`group -mx-2 flex scroll-mb-[30vh] gap-1 px-2 focus-within:bg-wash ${item.provisional ? "text-muted" : ""} ${className}`}
      onFocus={() => show(false)}
      onClick={({ defaultPrevented }) => defaultPrevented || show(false)}
      onKeyDown={onKeyDown}
    >
      <div className="min-w-0 flex-1">
        {children}
        {isUnreadQuote(item) && (
          <p className="text-xs leading-5 text-muted print:hidden">
            {t("摘自原话，请核对", "Quoted from the talk: check it")}
          </p>
        )}
        {flaggedOf(item).map((reason) => (
          <p key={reason[0]} className="flex gap-1.5 py-0.5 text-xs leading-5 text-warn print:hidden">
            <TriangleAlert className="mt-0.5" />
            {t(...reason)}
          </p>
        ))}
      </div>
      <div className="on-hover flex w-14 shrink-0 items-start justify-end">
        {item.evidence.length > 0 && (
          <IconButton
            label={t("查看原文", "Show the source")}
            onClick={(event) => {
              event.preventDefault();
              show(true);
            }}
          >
            <TextQuote />
          </IconButton>
        )}
        {editable && !item.provisional && (
          <Menu trigger={more}>
            <ItemActions item={item} />
          </Menu>
        )}
      </div>
    </li>
  );
}
