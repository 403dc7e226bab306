"use client";

import { useRouter } from "next/navigation";
import { useOptimistic, useTransition } from "react";
import { useT } from "@/components/ui/language";
import { useHydrated } from "@/components/ui/use-hydrated";
import { PRIORITIES } from "@/lib/language/work";
import { STATE_WORDS, TASK_STATES } from "@/lib/pipeline/ledger/states";

type Choice = [value: string, words: string];

const plain = (value: string): Choice => [value, value];

/** The filters live in the address. Without `roster` there is none for the owner. */
export function TaskFilters({ query, roster }: { query: Record<string, string>; roster?: string[] }) {
  const [t, router, ready] = [useT(), useRouter(), useHydrated()];
  const [[shown, show], [, startTransition]] = [useOptimistic(query), useTransition()];
  const choose = (name: string, value: string) =>
    startTransition(() => {
      show({ ...shown, [name]: value });
      router.replace(`?${new URLSearchParams(Object.entries({ ...shown, [name]: value }).filter(([, one]) => one))}`);
    });
  const select = (name: string, label: string, choices: Choice[]) => (
    <select
      aria-label={label}
      disabled={!ready}
      className="control w-auto"
      value={shown[name] ?? ""}
      onChange={({ target }) => choose(name, target.value)}
    >
      {choices.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>
  );
  const names = [...new Set([...(roster ?? []), ...(query.owner ? [query.owner] : [])])];
  return (
    <div className="flex flex-wrap gap-2">
      {select("state", t("按状态筛选", "Filter by state"), [
        ["", t("未结束", "Open")],
        ["overdue", t("已逾期", "Overdue")],
        ...TASK_STATES.map((state): Choice => [state, t(...STATE_WORDS[state])]),
        ["all", t("所有状态", "Any state")],
      ])}
      {roster &&
        select("owner", t("按负责人筛选", "Filter by owner"), [["", t("所有人", "Anyone")], ...names.map(plain)])}
      {select("priority", t("按优先级筛选", "Filter by priority"), [
        ["", t("所有优先级", "Any priority")],
        ...PRIORITIES.map(plain),
      ])}
    </div>
  );
}
