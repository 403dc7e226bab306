import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import type { Evidence } from "@/lib/document/items";
import { TEMPLATES } from "@/lib/document/templates";
import { withPrivacyFlag } from "@/lib/pipeline/minutes/flags";
import { useControls } from "./controls";
import { useEditorState } from "./editor-context";
import { useAdd } from "./items/add-button";
import { KIND_LABELS } from "./labels";
import { selectedIn, spokenIn } from "./selection";

/** Until the site's header has scrolled away, the pane ends below the window. */
const FOOT = "sticky bottom-0 border-t bg-page";

/** Makes a task, a problem or a decision of the words selected in a source. */
export function SelectionBar({ source, more }: { source: string; more?: (passage: Evidence) => ReactNode }) {
  const [t, add, { roster }] = [useT(), useAdd(), useControls()];
  const template = useEditorState(({ content }) => content.template);
  const [selected, setSelected] = useState<Evidence | null>(null);
  useEffect(() => {
    const follow = () => setSelected(selectedIn(source));
    follow();
    document.addEventListener("selectionchange", follow);
    return () => document.removeEventListener("selectionchange", follow);
  }, [source]);
  const places = (["task", "problem", "decision"] as const).flatMap((kind) => {
    const section = TEMPLATES[template].find(({ holds }) => holds === kind);
    return section ? { kind, chapter: section.id } : [];
  });
  if (places.length === 0) return null;
  if (!selected)
    return (
      <p className={`${FOOT} py-3 text-xs text-muted`}>
        {t("选中原文，可以把它记为任务、问题或决策。", "Select words to make a task, problem or decision of them.")}
      </p>
    );
  return (
    // Pressing a button must not clear the selection.
    <div role="toolbar" className={`${FOOT} flex flex-wrap gap-2 py-2`} onMouseDown={(event) => event.preventDefault()}>
      {places.map((place) => {
        const [zh, en] = KIND_LABELS[place.kind];
        const fields = { [place.kind === "decision" ? "text" : "title"]: spokenIn(selected.quote, roster) };
        const make = () => add(withPrivacyFlag({ ...place, id: "", fields, evidence: [selected], flags: [] }));
        return (
          <Button key={place.kind} small onClick={make}>
            {t(`记为${zh}`, `Make a ${en.toLowerCase()}`)}
          </Button>
        );
      })}
      {more?.(selected)}
    </div>
  );
}
