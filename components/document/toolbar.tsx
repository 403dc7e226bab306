import { Ellipsis, Undo2 } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useT } from "@/components/ui/language";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Badge } from "@/components/ui/state";
import { reviewQueueOf } from "@/lib/document/review";
import { useEditor, useStore } from "./editor-context";
import { ExportMenu } from "./export-menu";
import { ReviewQueue } from "./review-queue";
import { RunProgress } from "./run-status";
import { SaveProblems, SaveStatus } from "./save-status";
import { Unpublished } from "./unpublished";

const HistoryDialog = dynamic(() => import("./history-dialog"));

export function Toolbar({ actions, menu }: { actions?: ReactNode; menu?: ReactNode }) {
  const [t, store] = [useT(), useStore()];
  const { snapshot, content, running, canUndo } = useEditor();
  const [dialog, setDialog] = useState<"history" | "review" | null>(null);
  const { editable, published, run } = snapshot;
  const toReview = running ? 0 : reviewQueueOf(content).length;
  const close = () => setDialog(null);
  const more = (
    <IconButton label={t("文档菜单", "Document menu")}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <div className="sticky top-0 z-20 border-b bg-page px-4 sm:px-6 print:hidden">
      <div className="flex min-h-12 flex-wrap items-center gap-x-3 gap-y-1 py-1.5">
        <Badge tint={published ? "good" : "plain"}>{published ? t("已发布", "Published") : t("草稿", "Draft")}</Badge>
        {editable && published && snapshot.kind === "minutes" && <Unpublished number={published} />}
        {editable && <SaveStatus />}
        {running && run && <RunProgress run={run} />}
        <div className="ml-auto flex flex-wrap items-center gap-1 sm:gap-2">
          {editable && (
            <IconButton label={t("撤销", "Undo")} disabled={!canUndo} onClick={store.undo}>
              <Undo2 />
            </IconButton>
          )}
          {editable && toReview > 0 && (
            <Button small className="text-warn" onClick={() => setDialog("review")}>
              {t(`${toReview} 处待确认`, `${toReview} to review`)}
            </Button>
          )}
          <ExportMenu />
          {actions}
          {editable && (
            <Menu trigger={more}>
              <MenuItem onSelect={() => setDialog("history")}>{t("历史版本", "Version history")}</MenuItem>
              {menu}
            </Menu>
          )}
        </div>
      </div>
      <SaveProblems />
      {dialog === "history" && <HistoryDialog onClose={close} />}
      {dialog === "review" && (
        <Dialog wide title={t("待确认", "Needs review")} onClose={close}>
          <ReviewQueue onLeave={close} />
        </Dialog>
      )}
    </div>
  );
}
