import type { Metadata } from "next";
import { LinkForm } from "@/components/reports/link-form";
import { WeekPager } from "@/components/reports/week-pager";
import { Doorway, Page } from "@/components/ui/page";
import { openByLink } from "@/lib/features/reports/link";
import { askedDay } from "@/lib/features/reports/schema";
import { periodText } from "@/lib/pipeline/reports/weeks";
import { getT } from "@/lib/platform/language";

export const metadata: Metadata = { robots: { index: false }, referrer: "same-origin" };

export default async function ReportByLink({ params }: { params: Promise<{ day: string; token: string }> }) {
  const [t, { day, token }] = await Promise.all([getT(), params]);
  const report = await openByLink(token, askedDay(day));
  if (!report) {
    const hint = t(
      "它已过期或不完整，请向负责人索取新的链接。",
      "It has expired or is incomplete. Ask your lead for a new one.",
    );
    return <Doorway title={t("链接已失效", "This link no longer works")} hint={hint} />;
  }
  const { team, name, period, today } = report;
  return (
    <div className="mx-auto max-w-2xl">
      <Page
        title={t(`${name}的周报`, `Weekly report: ${name}`)}
        hint={`${team} · ${periodText(period, t)}`}
        actions={<WeekPager period={period} today={today} hrefOf={(other) => `/report/${other}/${token}`} />}
      >
        <LinkForm key={period.to} token={token} report={report} />
      </Page>
    </div>
  );
}
