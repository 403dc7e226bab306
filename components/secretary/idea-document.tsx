"use client";

import { engineText } from "@/components/document/coverage";
import { DocumentPage } from "@/components/document/document-page";
import { useEditor } from "@/components/document/editor-context";
import { ButtonLink } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { useAction } from "@/components/ui/use-action";
import type { Snapshot } from "@/lib/features/documents/snapshot";
import { rewritePrdAction } from "@/lib/features/secretary/actions";

interface Props {
  initial: Snapshot;
  roster: string[];
  idea: { id: string; dispatched: boolean };
}

function BackToIdea({ idea }: Pick<Props, "idea">) {
  const [t, team, { snapshot, running }] = [useT(), useTeam(), useEditor()];
  const next = snapshot.kind === "prd" && !idea.dispatched && !running;
  return (
    <ButtonLink small look={next ? "primary" : "plain"} href={`/t/${team.id}/ideas/${idea.id}`}>
      {next ? t("下一步：分派", "Next: dispatch") : t("回到想法", "Back to the idea")}
    </ButtonLink>
  );
}

function Provenance({ idea }: Pick<Props, "idea">) {
  const [t, { content, snapshot }] = [useT(), useEditor()];
  const frozen = t(
    "已经分派。执行和验收都以分派时的版本为准；要调整子任务，请到任务页。",
    "It was dispatched. Work and acceptance follow that version; change subtasks on their own pages.",
  );
  return (
    <>
      {content.items.length > 0 && <p className="text-sm leading-6 text-muted">{engineText(content.engine, t)}</p>}
      {snapshot.kind === "prd" && idea.dispatched && <Notice>{frozen}</Notice>}
    </>
  );
}

/** A PRD, a deliverable or an acceptance report in the one editor, with the way back to its idea. */
export function IdeaDocument({ idea, ...props }: Props) {
  const { mutate } = useAction(rewritePrdAction);
  const { id, kind } = props.initial;
  const rewritable = kind === "prd" && !idea.dispatched;
  return (
    <DocumentPage
      {...props}
      actions={<BackToIdea idea={idea} />}
      notices={<Provenance idea={idea} />}
      onRewrite={rewritable ? (scope, instruction) => mutate({ id, rewrite: { scope, instruction } }) : undefined}
      onRetry={rewritable ? () => mutate({ id }) : undefined}
    />
  );
}
