import { useEditor } from "@/components/document/editor-context";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { translator } from "@/lib/language/phrase";
import type { ReportDraft } from "@/lib/pipeline/reports/draft";
import { type Period, periodText } from "@/lib/pipeline/reports/weeks";
import { CopyButton } from "./copy-button";
import { RemindButton } from "./remind-button";

function reminderOf({ missing = [], language }: ReportDraft, period: Period): string {
  const t = translator(language);
  const [names, week] = [missing.map((name) => `@${name}`).join(" "), periodText(period, t)];
  return t(
    `${names} 还没有看到 ${week} 的周报，方便时请提交一下；如果已经交过，告诉我在哪里就好。`,
    `${names} I have not seen your reports for ${week}. Please send them when you can, or tell me where they are.`,
  );
}

export function GroupParts({ period, onUpdate }: { period: Period; onUpdate: () => void }) {
  const [t, { snapshot, running }] = [useT(), useEditor()];
  const draft: ReportDraft = snapshot.draft;
  const reminder = reminderOf(draft, period);
  if (running) return null;
  if (snapshot.outdated.length > 0) {
    const update = (
      <Button small onClick={onUpdate}>
        {t("更新", "Update")}
      </Button>
    );
    return (
      <Notice tint="warn" action={update}>
        {t("周报或群聊有变化。更新后，你改过的内容会保留。", "The reports or the chat changed. Your edits will stay.")}
      </Notice>
    );
  }
  if (!draft.missing?.length) return null;
  return (
    <section aria-label={t("提醒草稿", "A drafted reminder")} className="card grid gap-2 p-3 text-sm leading-6">
      <p>{reminder}</p>
      <div className="flex flex-wrap items-center gap-2">
        <span className="mr-auto text-xs text-muted">
          {t("这是提醒的草稿，不会发到群里。", "A draft. Nothing is posted to the chat.")}
        </span>
        <CopyButton text={reminder} label={t("复制提醒", "Copy the reminder")} />
        <RemindButton day={period.to} />
      </div>
    </section>
  );
}
