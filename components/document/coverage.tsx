import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { overruledPhrase } from "@/lib/document/draft";
import { addition } from "@/lib/document/edits";
import { wordsOf } from "@/lib/document/items";
import type { Translate } from "@/lib/language/phrase";
import { useControls } from "./controls";
import { useEditor } from "./editor-context";
import { baseName } from "./evidence-pane";
import { KIND_LABELS } from "./labels";
import { RetryButton } from "./retry-button";

const restoredId = (id: string) => `own-restored-${id}`;

function SetAside() {
  const t = useT();
  const { content, change } = useEditor();
  const [open, setOpen] = useState(false);
  const aside = content.setAside.filter(({ item }) => !content.items.some(({ id }) => id === restoredId(item.id)));
  const title = t(`${aside.length} 条未采用`, `${aside.length} set aside`);
  return (
    <>
      {aside.length > 0 && (
        <>
          {" · "}
          <button type="button" className="link" onClick={() => setOpen(true)}>
            {title}
          </button>
        </>
      )}
      {open && (
        <Dialog wide title={title} onClose={() => setOpen(false)}>
          <ul className="text-sm leading-6">
            {aside.map(({ item, reason }) => (
              <li key={item.id} className="flex items-start gap-3 border-b py-2 last:border-0">
                <div className="min-w-0 flex-1">
                  <span className="text-muted">{t(...KIND_LABELS[item.kind])}</span> {wordsOf(item)}
                  <p className="text-warn">{t(...reason)}</p>
                  <q className="line-clamp-2 text-muted">{item.evidence[0]?.quote}</q>
                </div>
                <Button
                  small
                  onClick={() =>
                    change([
                      addition(item, restoredId(item.id)),
                      { itemId: restoredId(item.id), field: "deleted", value: "" },
                    ])
                  }
                >
                  {t("恢复", "Restore")}
                </Button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

export const engineText = (engine: string | null, t: Translate) =>
  engine ? t(`由 ${engine} 生成`, `Written by ${engine}`) : t("由内置规则生成", "Written by the built-in rules");

/** Who wrote the draft, how much of the talk was read, and what was left out. */
export function Coverage({ onRetry }: { onRetry?: () => void }) {
  const [t, { focus }] = [useT(), useControls()];
  const { content, snapshot, running } = useEditor();
  const { coverage, engine, overruled } = content;
  if (!coverage || (running && snapshot.run?.mode === "live")) return null;
  return (
    <>
      <p className="text-sm leading-6 text-muted">
        {engineText(engine, t)}
        {coverage.total > 0 &&
          t(
            ` · 已读 ${coverage.read}/${coverage.total} 行发言`,
            ` · ${coverage.read} of ${coverage.total} lines of talk read`,
          )}
        <SetAside />
      </p>
      {overruled && <Notice tint="warn">{t(...overruledPhrase(overruled))}</Notice>}
      {coverage.gaps.map((gap) => (
        <Notice key={`${gap.source}:${gap.lines}`} tint="bad" action={onRetry && <RetryButton onRetry={onRetry} />}>
          <button type="button" className="text-left underline" onClick={() => focus({ passage: gap, asked: true })}>
            {t(
              `${baseName(gap.source)} 第 ${gap.lines.join("–")} 行没有读到`,
              `Lines ${gap.lines.join("–")} of ${baseName(gap.source)} were not read`,
            )}
          </button>
          {t("：", ": ") + t(...gap.cause)}
        </Notice>
      ))}
    </>
  );
}
