"use client";

import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { MenuItem } from "@/components/ui/menu";
import { useTeam } from "@/components/ui/team";
import { toast } from "@/components/ui/toast";
import { useAction } from "@/components/ui/use-action";
import { moveToBinAction } from "@/lib/features/bin/actions";

/** An entry in a document's menu, or a button where there is none. */
export function MoveToBin({ id, button }: { id: string; button?: boolean }) {
  const [t, team, router] = [useT(), useTeam(), useRouter()];
  const remove = useAction(moveToBinAction, {
    onSuccess: () => {
      toast(t("已移入回收站，可以从那里恢复。", "Moved to the bin. You can restore it from there."));
      router.replace(`/t/${team.id}`);
    },
  });
  const [label, run] = [t("移入回收站", "Move to the bin"), () => remove.mutate({ id })];
  if (!button) return <MenuItem onSelect={run}>{label}</MenuItem>;
  return (
    <Button look="quiet" onClick={run}>
      {label}
    </Button>
  );
}
