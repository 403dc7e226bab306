"use client";

import { Ellipsis } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useT } from "@/components/ui/language";
import { Menu, MenuItem } from "@/components/ui/menu";
import { useTeam } from "@/components/ui/team";
import { useAction } from "@/components/ui/use-action";
import { cancelIdeaAction, eraseIdeaAction } from "@/lib/features/secretary/actions";

export function IdeaMenu({ id, open }: { id: string; open: boolean }) {
  const [t, team, router] = [useT(), useTeam(), useRouter()];
  const [asking, setAsking] = useState<"cancel" | "erase" | null>(null);
  const close = () => setAsking(null);
  const cancel = useAction(cancelIdeaAction, { onSuccess: router.refresh });
  const erase = useAction(eraseIdeaAction, { onSuccess: () => router.replace(`/t/${team.id}/ideas`) });
  const choices = {
    cancel: {
      label: t("取消这个想法", "Cancel this idea"),
      effect: t(
        "还没完成的子任务会一起取消，文档和记录保留。",
        "Its open subtasks are cancelled too. Its documents stay.",
      ),
      action: cancel,
    },
    erase: {
      label: t("彻底删除", "Erase for good"),
      effect: t(
        "它的子任务、PRD、交付文档和验收报告都会删除，无法恢复。",
        "Its subtasks and documents are erased too. This can't be undone.",
      ),
      action: erase,
    },
  };
  const asked = asking && choices[asking];
  const more = (
    <Button aria-label={t("更多操作", "More actions")}>
      <Ellipsis />
    </Button>
  );
  return (
    <>
      <Menu trigger={more}>
        <MenuItem href={`/t/${team.id}/tasks/${id}`}>{t("任务历史", "Task history")}</MenuItem>
        {open && <MenuItem onSelect={() => setAsking("cancel")}>{choices.cancel.label}</MenuItem>}
        <MenuItem onSelect={() => setAsking("erase")}>{choices.erase.label}</MenuItem>
      </Menu>
      {asked && (
        <Dialog
          title={asked.label}
          onClose={close}
          footer={
            <Button
              look="danger"
              disabled={asked.action.isPending}
              onClick={() => asked.action.mutate({ id }, { onSuccess: close })}
            >
              {asked.label}
            </Button>
          }
        >
          <p className="text-sm">{asked.effect}</p>
        </Dialog>
      )}
    </>
  );
}
