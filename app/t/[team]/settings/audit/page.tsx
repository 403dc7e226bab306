import Link from "next/link";
import { Panel } from "@/components/ui/page";
import { Pager, pageFrom } from "@/components/ui/pager";
import { Empty } from "@/components/ui/state";
import { Time } from "@/components/ui/time";
import { listAudit } from "@/lib/features/audit/queries";
import { getT } from "@/lib/platform/language";
import { requireViewer } from "@/lib/platform/viewer";

interface Props {
  params: Promise<{ team: string }>;
  searchParams: Promise<{ page?: string }>;
}

export default async function AuditPage({ params, searchParams }: Props) {
  const { team } = await requireViewer((await params).team, "manage");
  const page = pageFrom((await searchParams).page);
  const [t, { entries, pages }] = await Promise.all([getT(), listAudit(team.id, page)]);
  if (entries.length === 0) return <Empty title={t("还没有记录", "Nothing is recorded yet")} />;
  return (
    <Panel
      title={t("操作记录", "Audit log")}
      hint={t("谁在何时发布、发送或修改了什么。", "Who published, sent or changed what, and when.")}
    >
      <ul className="card divide-y text-sm">
        {entries.map(({ id, at, actor, action, subject }) => (
          <li key={id} className="flex flex-wrap gap-x-4 px-4 py-2 leading-6">
            <span className="text-muted">
              <Time at={at} />
            </span>
            <span className="min-w-16 font-semibold">{actor}</span>
            <span className="min-w-0 flex-1 basis-64">
              {subject ? (
                <Link prefetch={false} href={`/t/${team.id}${subject}`} className="hover:underline">
                  {t(...action)}
                </Link>
              ) : (
                t(...action)
              )}
            </span>
          </li>
        ))}
      </ul>
      <Pager page={page} pages={pages} />
    </Panel>
  );
}
