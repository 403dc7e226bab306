import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { overruledPhrase } from "@/lib/document/draft";
import type { Translate } from "@/lib/language/phrase";
import { useControls } from "./controls";
import { useEditor } from "./editor-context";
import { baseName } from "./evidence-pane";
import { RetryButton } from "./retry-button";
import { SetAside } from "./set-aside";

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
