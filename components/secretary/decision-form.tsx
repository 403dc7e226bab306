"use client";

import { useRouter } from "next/navigation";
import { InboxRow } from "@/components/inbox/inbox-row";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Badge } from "@/components/ui/state";
import { useAction } from "@/components/ui/use-action";
import type { InboxEntry } from "@/lib/features/inbox/queries";
import { decideAction } from "@/lib/features/secretary/actions";
import type { DecisionData } from "@/lib/features/secretary/decisions";

export function DecisionForm({ id, ideaId, dilemma: { question, options, recommended } }: DecisionData) {
  const [t, router] = [useT(), useRouter()];
  const decide = useAction(decideAction, { onSuccess: router.refresh });
  const submit = (value: (name: string) => string) =>
    decide.mutate(
      { id: ideaId, decisionId: id, option: Number(value("option")), comment: value("comment") },
      { onError: () => router.refresh() },
    );
  return (
    <Form onSubmit={submit} className="grid gap-2 text-sm">
      <div role="radiogroup" aria-label={t(...question)}>
        {options.map(({ label, impact }, at) => (
          <label key={label[0] + impact[0]} className="-mx-2 flex gap-2.5 rounded-lg px-2 py-1 leading-6 hover:bg-wash">
            <input type="radio" name="option" value={at} required className="mt-1 size-4 shrink-0" />
            <span className="flex flex-wrap items-center gap-x-2">
              {t(...label)}
              {at === recommended && <Badge tint="info">{t("建议", "Recommended")}</Badge>}
              <span className="basis-full text-muted sm:basis-auto">{t(...impact)}</span>
            </span>
          </label>
        ))}
      </div>
      <div className="flex gap-2">
        <input
          name="comment"
          maxLength={2000}
          aria-label={t("备注", "Comment")}
          placeholder={t("备注，执行者会看到", "A comment, which the executor sees")}
          className="control"
        />
        <Button type="submit" look="primary" disabled={decide.isPending || decide.isSuccess}>
          {t("确定", "Decide")}
        </Button>
      </div>
    </Form>
  );
}

/** It can't be dismissed: its work waits for an answer. */
export const DecisionRow = ({ item }: { item: InboxEntry<DecisionData> }) => (
  <InboxRow item={item} actions={false}>
    <DecisionForm {...item.data} />
  </InboxRow>
);
