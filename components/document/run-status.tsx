import { useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Notice, Spinner } from "@/components/ui/state";
import { useAction } from "@/components/ui/use-action";
import type { RunView } from "@/lib/features/documents/snapshot";
import { cancelRunAction } from "@/lib/features/runs/actions";
import { useEditorState } from "./editor-context";
import { RetryButton } from "./retry-button";

function Seconds({ from }: { from: number }) {
  const [ms, setMs] = useState(from);
  useEffect(() => {
    const started = Date.now() - from;
    const timer = setInterval(() => setMs(Date.now() - started), 250);
    return () => clearInterval(timer);
  }, [from]);
  return `${Math.floor(Math.max(ms, from) / 1000)} s`;
}

export function RunProgress({ run: { chunksRead, chunks, tokens, elapsedMs } }: { run: RunView }) {
  const [t, cancel] = [useT(), useAction(cancelRunAction)];
  const id = useEditorState(({ snapshot }) => snapshot.id);
  const checking = useEditorState(({ content }) => content.check?.state === "writing");
  return (
    <div className="flex items-center gap-2 text-sm text-muted">
      <Spinner />
      <span>
        {checking ? t("正在核对", "Checking") : t("正在生成", "Writing")}
        {chunks > 0 && t(` · 已读 ${chunksRead}/${chunks} 段`, ` · ${chunksRead} of ${chunks} chunks read`)}
        {tokens > 0 && ` · ${tokens.toLocaleString("en")} tokens`} · <Seconds from={elapsedMs} />
      </span>
      <Button small onClick={() => cancel.mutate({ id })}>
        {t("取消", "Cancel")}
      </Button>
    </div>
  );
}

/** Why the last run, or its check, came to nothing. */
export function RunFailure({ onRetry }: { onRetry?: () => void }) {
  const t = useT();
  const run = useEditorState(({ snapshot }) => snapshot.run);
  const check = useEditorState(({ content }) => content.check);
  const retry = onRetry && run?.mode !== "propose" && <RetryButton onRetry={onRetry} />;
  if (run?.state === "failed" && run.error && run.mode !== "propose")
    return (
      <Notice tint="bad" action={retry}>
        {t("生成失败：", "The run failed: ") + t(...run.error)}
      </Notice>
    );
  if (run?.state === "running" || check?.state !== "failed") return null;
  return (
    <Notice tint="warn" action={retry}>
      {t("模型核对没有完成：", "The model's check did not finish: ") + t(...check.cause)}
    </Notice>
  );
}
