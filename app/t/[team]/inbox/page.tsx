import { rowFor } from "@/components/inbox/rows";
import { Page } from "@/components/ui/page";
import { Empty } from "@/components/ui/state";
import { listWaiting } from "@/lib/features/inbox/queries";
import { getT } from "@/lib/platform/language";
import { requireViewer } from "@/lib/platform/viewer";

export default async function InboxPage({ params }: { params: Promise<{ team: string }> }) {
  const { team } = await requireViewer((await params).team, "edit");
  const [t, items] = await Promise.all([getT(), listWaiting(team.id)]);
  return (
    <Page
      title={t("待处理", "Inbox")}
      hint={t("草稿和建议都在这里，经你确认才会发出或生效。", "Drafts and proposals wait here until you approve them.")}
    >
      {items.length === 0 ? (
        <Empty title={t("没有待处理的事项", "Nothing is waiting")} />
      ) : (
        <ul className="card divide-y">
          {items.map((item) => {
            const Row = rowFor(item.kind);
            return <Row key={item.key} item={item} />;
          })}
        </ul>
      )}
    </Page>
  );
}
