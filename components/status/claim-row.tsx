"use client";

import { useRouter } from "next/navigation";
import { DismissButton, InboxRow } from "@/components/inbox/inbox-row";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { useAction } from "@/components/ui/use-action";
import type { InboxEntry } from "@/lib/features/inbox/queries";
import { acceptProposalAction } from "@/lib/features/status/actions";
import { STATE_WORDS } from "@/lib/pipeline/ledger/states";
import type { Proposal } from "@/lib/pipeline/status/run";

/** What a mail or a report says of a task, for a person to accept. */
export function ClaimRow({ item }: { item: InboxEntry<Proposal> }) {
  const [t, router] = [useT(), useRouter()];
  const accept = useAction(acceptProposalAction, { onSuccess: router.refresh });
  const { state, note, mailed } = item.data;
  const words = state && t(...STATE_WORDS[state]);
  const actions = (
    <>
      <DismissButton item={item} />
      <Button small disabled={accept.isPending} onClick={() => accept.mutate({ key: item.key })}>
        {words ? t(`改为${words}`, `Mark as: ${words}`) : t("记为备注", "Add as a note")}
      </Button>
    </>
  );
  return (
    <InboxRow item={item} actions={actions}>
      <p className="border-l-2 pl-3 leading-6 whitespace-pre-line">{note}</p>
      {mailed && (
        <p className="text-xs text-muted">
          {t(
            "发件人可以伪造，所以邮件不会直接改动任务。",
            "A sender can be forged, so mail changes no task by itself.",
          )}
        </p>
      )}
    </InboxRow>
  );
}
