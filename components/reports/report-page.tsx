"use client";

import { useState } from "react";
import { DocumentView } from "@/components/document/document-page";
import { EditorProvider, useEditor } from "@/components/document/editor-context";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/state";
import { useAction } from "@/components/ui/use-action";
import type { Snapshot } from "@/lib/features/documents/snapshot";
import { regatherAction, resumeAction } from "@/lib/features/reports/actions";
import type { AboutReport } from "@/lib/features/reports/queries";
import { standingOf } from "@/lib/pipeline/reports/state";
import { BriefParts } from "./brief-parts";
import { ChatsButton } from "./chats-button";
import { GroupParts } from "./group-parts";
import { InstructionBox, SubmitButton } from "./personal-parts";
import { STATE_TINTS } from "./state-badge";
import { stateWords } from "./state-words";
import { WrongWeekDialog } from "./wrong-week-dialog";

interface Props {
  roster: string[];
  about: AboutReport;
}

function Report({ roster, about: { kind, period, invalid, submitted } }: Props) {
  const [t, regather, resume] = [useT(), useAction(regatherAction), useAction(resumeAction)];
  const { snapshot, content, running } = useEditor();
  const [wrongWeek, setWrongWeek] = useState(false);
  const { id, run } = snapshot;
  const { state, says } = standingOf(content, run, invalid);
  const stopped = !invalid && (run?.state === "failed" || run?.state === "cancelled");
  const onward = stopped && (
    <Button small className="text-ink" disabled={resume.isPending} onClick={() => resume.mutate({ id })}>
      {t("继续", "Resume")}
    </Button>
  );
  const standing = (
    <section aria-label={t("状态", "State")}>
      <Notice tint={STATE_TINTS[state]} action={onward}>
        <b className="mr-2 font-semibold">{t(...stateWords(state, run?.fault))}</b>
        {/* The editor itself says why a run failed. */}
        {state === "waiting"
          ? t("已完成的步骤不会重复。", "Finished steps will not be repeated.")
          : says.map((words) => t(...words)).join(" ")}
      </Notice>
    </section>
  );
  if (invalid) return <DocumentView roster={roster} notices={standing} />;
  const gatherAgain = () => regather.mutate({ id });
  return (
    <>
      <DocumentView
        roster={roster}
        actions={kind === "personal" ? <SubmitButton submitted={submitted} /> : kind === "group" && <ChatsButton />}
        menu={
          <>
            {!running && <MenuItem onSelect={gatherAgain}>{t("重新取材", "Gather again")}</MenuItem>}
            <MenuItem onSelect={() => setWrongWeek(true)}>{t("周次不对", "Wrong week")}</MenuItem>
          </>
        }
        notices={
          <>
            {standing}
            {kind === "personal" && <InstructionBox />}
            {kind === "brief" && <BriefParts state={state} />}
            {kind === "group" && <GroupParts period={period} onUpdate={gatherAgain} />}
          </>
        }
      />
      {wrongWeek && <WrongWeekDialog id={id} period={period} onClose={() => setWrongWeek(false)} />}
    </>
  );
}

export const ReportPage = ({ initial, ...props }: Props & { initial: Snapshot }) => (
  <EditorProvider initial={initial}>
    <Report {...props} />
  </EditorProvider>
);
