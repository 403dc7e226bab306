import Link from "next/link";
import { Badge } from "@/components/ui/state";
import type { listReports } from "@/lib/features/reports/queries";
import { getT } from "@/lib/platform/language";
import { StateBadge } from "./state-badge";

type Reports = Awaited<ReturnType<typeof listReports>>["reports"];

export async function ReportList({ home, reports }: { home: string; reports: Reports }) {
  const t = await getT();
  return (
    <ul className="border-t">
      {reports.map(({ id, title, submitted, invalid }) => (
        <li key={id} className="border-b">
          <Link
            href={`${home}/${id}`}
            prefetch={false}
            className="flex items-center gap-4 px-2 py-2.5 text-sm hover:bg-wash"
          >
            <span className="min-w-0 flex-1">{title}</span>
            {submitted && <Badge tint="good">{t("已提交", "Submitted")}</Badge>}
            {invalid && <StateBadge state="invalid" />}
          </Link>
        </li>
      ))}
    </ul>
  );
}
