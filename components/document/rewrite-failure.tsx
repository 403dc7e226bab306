import { useState } from "react";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useHydrated } from "@/components/ui/use-hydrated";
import { useEditorState } from "./editor-context";
import { RetryButton } from "./retry-button";

/** Why a regeneration came to nothing. It stands where the result would have, in sight from any chapter. */
export function RewriteFailure({ onRetry }: { onRetry?: () => void }) {
  const [t, hydrated] = [useT(), useHydrated()];
  const run = useEditorState(({ snapshot }) => snapshot.run);
  const key = useEditorState(({ snapshot }) => `dismissed:${snapshot.id}`);
  const [dismissed, setDismissed] = useState("");
  if (!hydrated || run?.mode !== "propose" || run.state !== "failed" || !run.error) return null;
  if (run.id === dismissed || run.id === localStorage.getItem(key)) return null;
  const dismiss = () => {
    setDismissed(run.id);
    localStorage.setItem(key, run.id);
  };
  const buttons = (
    <div className="flex gap-2 text-ink">
      {onRetry && <RetryButton onRetry={onRetry} />}
      <Button small onClick={dismiss}>
        {t("知道了", "Dismiss")}
      </Button>
    </div>
  );
  return (
    <div className="fixed inset-x-3 bottom-4 z-30 mx-auto max-w-2xl rounded-lg shadow-float">
      <Notice tint="bad" action={buttons}>
        {t("重新生成失败，内容没有改动：", "Regenerating failed, and nothing changed: ") + t(...run.error)}
      </Notice>
    </div>
  );
}
