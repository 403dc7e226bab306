import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useT } from "@/components/ui/language";
import { Empty, Notice } from "@/components/ui/state";
import { Time } from "@/components/ui/time";
import { useAction, useLoad } from "@/components/ui/use-action";
import { listVersionsAction, readVersionAction, restoreVersionAction } from "@/lib/features/documents/actions";
import { Differences } from "./differences";
import { useEditor } from "./editor-context";

const CAUSES = {
  published: ["发布", "Published"],
  regenerated: ["重新生成之前", "Before regenerating"],
  restored: ["恢复之前", "Before a restore"],
} as const;

function Version({ number, onRestored }: { number: number; onRestored: () => void }) {
  const t = useT();
  const { snapshot, content, saved, running } = useEditor();
  const input = { id: snapshot.id, number };
  const version = useLoad("version", readVersionAction, input);
  const restore = useAction(restoreVersionAction, { onSuccess: onRestored });
  return (
    <div className="grid grid-cols-1 content-start gap-3">
      <div className="flex items-center justify-between gap-2 text-sm text-muted">
        {t(`从第 ${number} 版到现在的变化`, `Changes from version ${number} to now`)}
        <Button
          small
          className="text-ink"
          disabled={!saved || running || restore.isPending}
          onClick={() => restore.mutate(input)}
        >
          {t("恢复这一版", "Restore this version")}
        </Button>
      </div>
      {version.problem && <Notice tint="bad">{version.problem}</Notice>}
      {version.data && <Differences before={version.data} after={content} />}
    </div>
  );
}

export default function HistoryDialog({ onClose }: { onClose: () => void }) {
  const t = useT();
  const { snapshot } = useEditor();
  const { data: versions, problem } = useLoad("versions", listVersionsAction, { id: snapshot.id }, snapshot.revision);
  const [chosen, choose] = useState<number>();
  const shown = chosen ?? versions?.[0]?.number;
  return (
    <Dialog wide title={t("历史版本", "Version history")} onClose={onClose}>
      {problem && <Notice tint="bad">{problem}</Notice>}
      {versions?.length === 0 && (
        <Empty
          title={t("还没有历史版本", "No versions yet")}
          hint={t(
            "每次发布、重新生成或恢复时，都会留下一版。",
            "One is kept whenever you publish, regenerate or restore.",
          )}
        />
      )}
      {shown && (
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-[13rem_1fr]">
          <ul className="text-sm leading-6">
            {versions?.map(({ number, cause, editor, createdAt }) => (
              <li key={number}>
                <button
                  type="button"
                  aria-current={number === shown}
                  className="w-full rounded-lg px-2 py-1.5 text-left hover:bg-hover aria-[current=true]:bg-hover"
                  onClick={() => choose(number)}
                >
                  {t(`第 ${number} 版 · ${CAUSES[cause][0]}`, `${number} · ${CAUSES[cause][1]}`)}
                  <span className="block text-xs text-muted">
                    {editor} · <Time at={createdAt} />
                  </span>
                </button>
              </li>
            ))}
          </ul>
          <Version number={shown} onRestored={onClose} />
        </div>
      )}
    </Dialog>
  );
}
