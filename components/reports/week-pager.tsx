import { ChevronLeft, ChevronRight } from "lucide-react";
import { ButtonLink } from "@/components/ui/button";
import { addDays, type Day } from "@/lib/language/days";
import type { Period } from "@/lib/pipeline/reports/weeks";
import { getT } from "@/lib/platform/language";

export async function WeekPager({
  period,
  today,
  hrefOf,
}: {
  period: Period;
  today: Day;
  hrefOf: (day: Day) => string;
}) {
  const t = await getT();
  return (
    <>
      <ButtonLink small prefetch={false} href={hrefOf(addDays(period.from, -1))}>
        <ChevronLeft />
        {t("上一期", "Earlier")}
      </ButtonLink>
      {period.to < today && (
        <ButtonLink small prefetch={false} href={hrefOf(addDays(period.to, 1))}>
          {t("下一期", "Later")}
          <ChevronRight />
        </ButtonLink>
      )}
    </>
  );
}
