import { useState } from "react";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { useAction } from "@/components/ui/use-action";
import type { Draft } from "@/lib/document/draft";
import { applyEdits } from "@/lib/document/edits";
import { inherit } from "@/lib/document/inherit";
import { settleProposalAction } from "@/lib/features/documents/actions";
import { Differences } from "./differences";
import { useEditor } from "./editor-context";

/** What a regeneration would change, with people's edits kept. It takes no focus, since someone may be typing. */
export function Proposal({ proposal }: { proposal: Draft }) {
  const [t, settle] = [useT(), useAction(settleProposalAction)];
  const { snapshot, content, unsaved, saved } = useEditor();
  const [folded, setFolded] = useState(false);
  const edits = [...snapshot.edits, ...unsaved];
  const { id, draft } = snapshot;
  return (
    <section
      aria-label={t("重新生成的结果", "Regenerated")}
      className="card fixed inset-x-3 bottom-4 z-30 mx-auto max-w-2xl shadow-float print:hidden"
    >
      <div className="flex flex-wrap items-center gap-2 px-4 py-3">
        <h2 className="mr-auto font-semibold">{t("重新生成的结果", "Regenerated")}</h2>
        <Button look="quiet" small onClick={() => setFolded(!folded)}>
          {folded ? t("展开", "Show") : t("收起", "Hide")}
        </Button>
        <Button small disabled={settle.isPending} onClick={() => settle.mutate({ id, accept: false })}>
          {t("放弃", "Discard")}
        </Button>
        <Button
          look="primary"
          small
          disabled={settle.isPending || !saved}
          onClick={() => settle.mutate({ id, accept: true })}
        >
          {t("采用", "Accept")}
        </Button>
      </div>
      {!folded && (
        <div className="max-h-[45vh] overflow-y-auto border-t px-4 py-3">
          <Differences before={content} after={applyEdits(inherit(draft, proposal, edits), edits)} />
        </div>
      )}
    </section>
  );
}
