import { BinList } from "@/components/bin/bin-list";
import { Page } from "@/components/ui/page";
import { Empty } from "@/components/ui/state";
import { listBin } from "@/lib/features/bin/bin";
import { getT } from "@/lib/platform/language";
import { requireViewer } from "@/lib/platform/viewer";

export default async function BinPage({ params }: { params: Promise<{ team: string }> }) {
  const { team } = await requireViewer((await params).team, "edit");
  const [t, documents] = await Promise.all([getT(), listBin(team.id)]);
  return (
    <Page
      title={t("回收站", "Bin")}
      hint={t(
        "这里的会议不计入任务台账，也搜不到。恢复后一切照旧。",
        "Meetings here are left out of the ledger and of search. Restoring one puts everything back.",
      )}
    >
      {documents.length > 0 ? (
        <BinList documents={documents} />
      ) : (
        <Empty title={t("回收站是空的", "The bin is empty")} />
      )}
    </Page>
  );
}
