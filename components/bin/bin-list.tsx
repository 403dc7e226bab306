"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useT } from "@/components/ui/language";
import { useAction } from "@/components/ui/use-action";
import { eraseAction, restoreFromBinAction } from "@/lib/features/bin/actions";

function EraseDialog({ ids, onClose }: { ids: string[]; onClose: () => void }) {
  const [t, router] = [useT(), useRouter()];
  const erase = useAction(eraseAction, {
    onSuccess: () => {
      router.refresh();
      onClose();
    },
  });
  const footer = (
    <>
      <Button onClick={onClose}>{t("取消", "Cancel")}</Button>
      <Button look="danger" disabled={erase.isPending} onClick={() => erase.mutate({ ids })}>
        {t("彻底删除", "Erase")}
      </Button>
    </>
  );
  return (
    <Dialog title={t(`彻底删除 ${ids.length} 份文档？`, "Erase for good?")} onClose={onClose} footer={footer}>
      <p className="text-sm leading-6">
        {t(
          "原始材料、所有版本，以及只在其中出现过的任务都会被删除，无法恢复。",
          "The sources, every version, and the tasks that appear nowhere else will be gone. This can't be undone.",
        )}
      </p>
    </Dialog>
  );
}

export function BinList({ documents }: { documents: { id: string; title: string; day: string }[] }) {
  const [t, router] = [useT(), useRouter()];
  const [erasing, setErasing] = useState<string[] | null>(null);
  const restore = useAction(restoreFromBinAction, { onSuccess: () => router.refresh() });
  return (
    <div className="grid grid-cols-1 gap-4">
      <ul className="border-t">
        {documents.map(({ id, title, day }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-3 gap-y-1 border-b px-2 py-2 text-sm">
            <time className="w-full text-muted sm:w-auto">{day}</time>
            <span className="min-w-0 flex-1">{title}</span>
            <Button small disabled={restore.isPending} onClick={() => restore.mutate({ id })}>
              {t("恢复", "Restore")}
            </Button>
            <Button small look="danger" onClick={() => setErasing([id])}>
              {t("彻底删除", "Erase")}
            </Button>
          </li>
        ))}
      </ul>
      <Button look="danger" className="justify-self-end" onClick={() => setErasing(documents.map(({ id }) => id))}>
        {t("清空回收站", "Empty the bin")}
      </Button>
      {erasing && <EraseDialog ids={erasing} onClose={() => setErasing(null)} />}
    </div>
  );
}
