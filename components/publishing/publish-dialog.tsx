import { DraftsStep } from "@/components/deliveries/drafts-step";
import { useEditor } from "@/components/document/editor-context";
import { isStuck } from "@/components/document/outbox";
import { ReviewQueue } from "@/components/document/review-queue";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useT } from "@/components/ui/language";
import { Notice, Spinner } from "@/components/ui/state";
import { toast } from "@/components/ui/toast";
import { useAction, useLoad } from "@/components/ui/use-action";
import { privateFlagsOf, reviewQueueOf } from "@/lib/document/review";
import { previewLedgerAction, publishAction } from "@/lib/features/publishing/actions";
import { ThreadList } from "./thread-list";

export default function PublishDialog({ onClose }: { onClose: () => void }) {
  const [t, { snapshot, content, saved, failure, unsaved }] = [useT(), useEditor()];
  const { id, revision } = snapshot;
  const preview = useLoad("ledger", previewLedgerAction, { id }, revision);
  const publish = useAction(publishAction, {
    inline: true,
    onSuccess: () => toast(t("已发布，任务已记入台账。", "Published. Its tasks are in the ledger.")),
  });
  if (publish.isSuccess) return <DraftsStep id={id} version={publish.data} onClose={onClose} />;
  const isCurrent = saved && preview.isSuccess && !preview.isFetching;
  const toReview = reviewQueueOf(content).length;
  const unfinished =
    Boolean(content.coverage?.gaps.length) || Object.values(content.chapters).some(({ state }) => state === "failed");
  const unsavable =
    (failure || unsaved.some(isStuck)) &&
    t(
      "有修改还没保存，请先按页面顶部的提示处理。",
      "A change is not saved. See the notice at the top of the page first.",
    );
  const problem = unsavable || (publish.problem ?? preview.problem);
  const footer = (
    <>
      {problem && (
        <div className="w-full">
          <Notice tint="bad">{problem}</Notice>
        </div>
      )}
      <Button onClick={onClose}>{t("取消", "Cancel")}</Button>
      <Button
        look="primary"
        disabled={!isCurrent || publish.isPending}
        onClick={() => publish.mutate({ id, revision })}
      >
        {publish.isPending && <Spinner />}
        {t("确认发布", "Publish now")}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t("发布纪要", "Publish the minutes")} onClose={onClose} footer={footer}>
      <p className="text-sm leading-6 text-muted">
        {t(
          "发布后成员就能看到这一版，任务记入台账，下次会议自动带上。之后仍可修改并重新发布。",
          "Members will see this version, and the next meeting starts from its tasks. You can correct it and publish again.",
        )}
      </p>
      {unfinished && (
        <Notice tint="warn">
          {t(
            "这份纪要还不完整：有发言没有读到，或有章节没有写完。可以先回到页面重试，再发布。",
            "These minutes are incomplete: some talk was not read, or a chapter was not finished. You can retry on the page first.",
          )}
        </Notice>
      )}
      {toReview > 0 && (
        <details
          open={content.items.some((item) => privateFlagsOf(item).length > 0) || undefined}
          className="rounded-lg border px-3"
        >
          <summary className="py-2 text-sm text-warn">{t(`${toReview} 处待确认`, `${toReview} to review`)}</summary>
          <ReviewQueue onLeave={onClose} />
        </details>
      )}
      <ThreadList ledger={preview.data?.tasks ?? []} suggested={isCurrent ? preview.data.changes : []} />
    </Dialog>
  );
}
