"use client";

import { RefreshCw } from "lucide-react";
import { DeliveriesNotice } from "@/components/deliveries/deliveries-notice";
import { DocumentPage } from "@/components/document/document-page";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { useAction } from "@/components/ui/use-action";
import type { Snapshot } from "@/lib/features/documents/snapshot";
import { rerunStatusAction } from "@/lib/features/status/actions";

export function StatusPage({ initial, roster }: { initial: Snapshot; roster: string[] }) {
  const [t, rerun] = [useT(), useAction(rerunStatusAction)];
  const again = () => rerun.mutate({ id: initial.id });
  const actions = (
    <Button small disabled={rerun.isPending} onClick={again}>
      <RefreshCw />
      {t("重新汇总", "Collect again")}
    </Button>
  );
  const notices = <DeliveriesNotice label={t("催办邮件", "Reminders")} />;
  return <DocumentPage initial={initial} roster={roster} actions={actions} notices={notices} onRetry={again} />;
}
