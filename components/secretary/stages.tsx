"use client";

import { Check } from "lucide-react";
import { useT } from "@/components/ui/language";
import type { Phrase } from "@/lib/language/phrase";

export const STAGES: Phrase[] = [
  ["记录", "Capture"],
  ["澄清", "Clarify"],
  ["分派", "Dispatch"],
  ["跟进", "Monitor"],
  ["验收", "Accept"],
];

/** Every stage before `current` is done. */
export function Stages({ current }: { current: number }) {
  const t = useT();
  return (
    <ol aria-label={t("五个阶段", "The five stages")} className="grid grid-cols-5 gap-1.5 text-xs sm:gap-2 sm:text-sm">
      {STAGES.map((stage, at) => (
        <li
          key={stage[1]}
          aria-current={at === current ? "step" : undefined}
          className={`flex items-center gap-1 border-t-2 pt-1.5 ${at === current ? "border-accent font-semibold text-accent" : at < current ? "border-ink" : "text-muted"}`}
        >
          {t(...stage)}
          {at < current && <Check className="text-muted max-sm:hidden" />}
        </li>
      ))}
    </ol>
  );
}
