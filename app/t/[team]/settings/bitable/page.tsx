import { BitableForm } from "@/components/reports/bitable-form";
import { BitableRecords } from "@/components/reports/bitable-records";
import { Panel } from "@/components/ui/page";
import { bitableOf } from "@/lib/features/reports/bitable";
import { columnsIn } from "@/lib/pipeline/reports/table-row";
import { getT } from "@/lib/platform/language";
import { can } from "@/lib/platform/permissions";
import { requireViewer } from "@/lib/platform/viewer";

export default async function BitablePage({ params }: { params: Promise<{ team: string }> }) {
  const [viewer, t] = [await requireViewer((await params).team, "edit"), await getT()];
  const { table, records } = await bitableOf(viewer.team.id);
  const columns = columnsIn(viewer.team.language).join(t("、", ", "));
  return (
    <>
      <Panel
        title={t("飞书多维表格", "Feishu Bitable")}
        hint={t(
          `可选。此后提交的个人周报会写入这张表，每人每周一条。表里需要这些文本列：${columns}。`,
          `Optional. Personal reports submitted from now on are written to this table, one record for each person and week. It needs these text columns: ${columns}.`,
        )}
      >
        {can(viewer, "manage") ? (
          <BitableForm table={table} />
        ) : (
          <p className="text-sm text-muted">{t("只有团队负责人可以设置。", "Only the team's owner can set it up.")}</p>
        )}
      </Panel>
      {records.length > 0 && <BitableRecords records={records} />}
    </>
  );
}
