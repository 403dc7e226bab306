"use client";

import dynamic from "next/dynamic";
import { useState } from "react";
import { MoveToBin } from "@/components/bin/move-to-bin";
import { DeliveriesNotice } from "@/components/deliveries/deliveries-notice";
import { DocumentView } from "@/components/document/document-page";
import { EditorProvider, useEditorState } from "@/components/document/editor-context";
import { PublishButton } from "@/components/publishing/publish-button";
import { useMeetingIdeas } from "@/components/secretary/meeting-ideas";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/state";
import { useAction } from "@/components/ui/use-action";
import type { Snapshot } from "@/lib/features/documents/snapshot";
import { generateAction, rewriteAction } from "@/lib/features/meetings/actions";
import { MaterialButton } from "./material-button";
import { RulesNotice } from "./rules-notice";

const Preparation = dynamic(async () => (await import("./preparation")).Preparation);

interface Props {
  roster: string[];
  /** The model that a run would use, or null for the built-in rules. */
  model: string | null;
}

function OutdatedNotice({ onUpdate }: { onUpdate: () => void }) {
  const t = useT();
  const outdated = useEditorState(({ snapshot }) => snapshot.outdated.length > 0 && snapshot.run?.state !== "running");
  if (!outdated) return null;
  return (
    <Notice
      tint="warn"
      action={
        <Button small onClick={onUpdate}>
          {t("更新纪要", "Update the minutes")}
        </Button>
      }
    >
      {t(
        "材料或会议日期有变化，部分章节待更新。你改过的内容会保留。",
        "The sources or the date changed, so some chapters are out of date. Your edits will stay.",
      )}
    </Notice>
  );
}

function Minutes({ roster, model }: Props) {
  const [t, generate, rewrite] = [useT(), useAction(generateAction), useAction(rewriteAction)];
  const id = useEditorState(({ snapshot }) => snapshot.id);
  const editable = useEditorState(({ snapshot }) => snapshot.editable);
  const ideas = useMeetingIdeas(id);
  if (!editable) return <DocumentView roster={roster} />;
  return (
    <DocumentView
      roster={roster}
      actions={
        <>
          <MaterialButton />
          <PublishButton />
        </>
      }
      menu={
        <>
          <MenuItem onSelect={() => generate.mutate({ id, afresh: true })}>
            {t("按最新的名单和台账重写", "Rewrite with the latest roster and ledger")}
          </MenuItem>
          <MoveToBin id={id} />
        </>
      }
      notices={
        <>
          <OutdatedNotice onUpdate={() => generate.mutate({ id })} />
          <DeliveriesNotice label={t("通知", "Notifications")} />
          {!model && <RulesNotice />}
          {ideas.notice}
        </>
      }
      itemMenu={ideas.itemMenu}
      passageActions={ideas.passageActions}
      onRetry={() => generate.mutate({ id })}
      onRewrite={(scope, instruction) => rewrite.mutate({ id, scope, instruction })}
    />
  );
}

function Meeting({ roster, model }: Props) {
  const written = useEditorState(({ snapshot }) => snapshot.draft.items.length > 0);
  // The first run adds to the roster the people that the preparation found.
  const [found, setFound] = useState<string[]>();
  return written ? (
    <Minutes roster={found ?? roster} model={model} />
  ) : (
    <Preparation model={model} onRoster={setFound} />
  );
}

export const MeetingPage = ({ initial, ...props }: Props & { initial: Snapshot }) => (
  <EditorProvider initial={initial}>
    <Meeting {...props} />
  </EditorProvider>
);
