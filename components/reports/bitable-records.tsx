"use client";

import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Panel } from "@/components/ui/page";
import { Badge, type Tint } from "@/components/ui/state";
import { useAction } from "@/components/ui/use-action";
import { retryRecordAction } from "@/lib/features/reports/actions";
import type { TableRecord } from "@/lib/features/reports/bitable";
import type { Phrase } from "@/lib/language/phrase";
import { useRefreshing } from "./use-refreshing";

const STATES: Record<TableRecord["state"], [Tint, Phrase]> = {
  queued: ["plain", ["写入中", "Writing"]],
  written: ["good", ["已写入", "Written"]],
  failed: ["bad", ["失败", "Failed"]],
  unknown: ["warn", ["结果未知", "Unknown"]],
};

export function BitableRecords({ records }: { records: TableRecord[] }) {
  const [t, router] = [useT(), useRouter()];
  const { mutate } = useAction(retryRecordAction, { onSuccess: router.refresh });
  useRefreshing(records.some(({ state }) => state === "queued"));
  return (
    <Panel title={t("最近的记录", "Recent records")}>
      <ul className="border-t text-sm leading-6">
        {records.map(({ id, week, name, state, cause }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-4 gap-y-1 border-b px-2 py-2">
            <time className="text-muted">{week}</time>
            <span className="flex-1">{name}</span>
            <Badge tint={STATES[state][0]}>{t(...STATES[state][1])}</Badge>
            {cause && state !== "queued" && (
              <div className="flex w-full flex-wrap items-center gap-2">
                <p className="min-w-0 flex-1 basis-64 text-muted">{t(...cause)}</p>
                <Button small onClick={() => mutate({ id, rewrite: false })}>
                  {state === "unknown" ? t("再查一次", "Look again") : t("重试", "Retry")}
                </Button>
                {state === "unknown" && (
                  <Button small onClick={() => mutate({ id, rewrite: true })}>
                    {t("表里确实没有，重新写入", "It is not there: write it")}
                  </Button>
                )}
              </div>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
