import { useEffect } from "react";
import { MoveToBin } from "@/components/bin/move-to-bin";
import { useEditor } from "@/components/document/editor-context";
import { RunFailure } from "@/components/document/run-status";
import { EarlierDraft } from "@/components/publishing/earlier-draft";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Page } from "@/components/ui/page";
import { DayPicker } from "@/components/ui/pickers";
import { Notice, Spinner } from "@/components/ui/state";
import { useAction } from "@/components/ui/use-action";
import { generateAction, setMeetingDayAction } from "@/lib/features/meetings/actions";
import { Material, useBriefing } from "./material";
import { RulesNotice } from "./rules-notice";

/** A meeting before its first run: what was read, and the button that starts it. */
export function Preparation({ model, onRoster }: { model: string | null; onRoster: (names?: string[]) => void }) {
  const [t, briefing, generate, setDay] = [
    useT(),
    useBriefing(),
    useAction(generateAction),
    useAction(setMeetingDayAction),
  ];
  const { snapshot, running } = useEditor();
  const { id } = snapshot;
  useEffect(() => onRoster(briefing?.roster), [briefing, onRoster]);
  const busy = running || generate.isPending;
  const start = (
    <Button look="primary" disabled={busy || !briefing} onClick={() => generate.mutate({ id })}>
      {busy && <Spinner />}
      {t("生成纪要", "Write the minutes")}
    </Button>
  );
  return (
    <Page
      title={t("核对材料", "Check the sources")}
      hint={t("认错了类型或作者，点一下就能改。", "If a kind or an author is wrong, click it to correct it.")}
      actions={
        <>
          <MoveToBin id={id} button />
          {start}
        </>
      }
    >
      <div className="grid grid-cols-1 gap-2">
        <div className="flex min-h-7 flex-wrap items-center gap-x-3 text-sm">
          <span className="text-muted">{t("会议日期", "Meeting day")}</span>
          {briefing && (
            <DayPicker
              label={t("会议日期", "Meeting day")}
              value={briefing.day}
              onChange={(day) => day && setDay.mutate({ id, day })}
            />
          )}
          {briefing?.dayAssumed && (
            <span className="text-warn">
              {t("材料里没有日期，暂按今天推算截止时间。", "The sources give no date, so deadlines count from today.")}
            </span>
          )}
          {model && <span className="ml-auto text-muted">{t(`模型：${model}`, `Model: ${model}`)}</span>}
        </div>
        <RunFailure />
        <EarlierDraft id={id} />
        {!model && <RulesNotice />}
        {briefing && briefing.newcomers.length > 0 && (
          <Notice>
            {t(
              `将加入团队名单：${briefing.newcomers.join("、")}。之后可在设置里修改。`,
              `These join the roster: ${briefing.newcomers.join(", ")}. You can change it in Settings.`,
            )}
          </Notice>
        )}
      </div>
      <Material />
    </Page>
  );
}
