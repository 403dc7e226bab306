"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import { dismiss } from "@/lib/features/inbox/actions";
import type { InboxEntry } from "@/lib/features/inbox/queries";

export function DismissButton({ item }: { item: InboxEntry }) {
  const [t, router] = [useT(), useRouter()];
  const { mutate, isPending } = useAction(dismiss, { onSuccess: router.refresh });
  return (
    <Button small look="quiet" disabled={isPending} onClick={() => mutate({ key: item.key })}>
      {t("忽略", "Dismiss")}
    </Button>
  );
}

/** The frame of every row. `actions` take the place of the dismiss button. */
export function InboxRow({ item, actions, children }: { item: InboxEntry; actions?: ReactNode; children?: ReactNode }) {
  const title = useT()(...item.title);
  return (
    <li className="grid grid-cols-1 gap-1.5 px-4 py-3 text-sm">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <p className="min-w-0 flex-1 basis-64 leading-6 font-semibold">
          {item.link ? (
            <Link href={`/t/${item.teamId}${item.link}`} className="hover:underline">
              {title}
            </Link>
          ) : (
            title
          )}
        </p>
        <span className="mr-auto text-xs text-muted">
          <Time at={item.createdAt} />
        </span>
        <div className="flex flex-wrap gap-1.5">{actions ?? <DismissButton item={item} />}</div>
      </div>
      {children}
    </li>
  );
}
