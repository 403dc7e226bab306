import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import type { Evidence } from "@/lib/document/items";
import { TEMPLATES } from "@/lib/document/templates";
import { useEditorState } from "./editor-context";
import { useAdd } from "./items/add-button";
import { KIND_LABELS } from "./labels";

const lineOf = (node: Node) =>
  Number((node instanceof Element ? node : node.parentElement)?.closest<HTMLElement>("[data-line]")?.dataset.line);

function selectedIn(source: string): Evidence | null {
  const selection = getSelection();
  const quote = selection?.toString().trim();
  if (!selection || !quote) return null;
  const { startContainer, endContainer } = selection.getRangeAt(0);
  const lines: Evidence["lines"] = [lineOf(startContainer), lineOf(endContainer)];
  return lines.every(Boolean) ? { source, lines, quote } : null;
}

/** Makes a task, a problem or a decision of the words selected in a source. */
export function SelectionBar({ source, more }: { source: string; more?: (passage: Evidence) => ReactNode }) {
  const [t, add] = [useT(), useAdd()];
  const template = useEditorState(({ content }) => content.template);
  const [selected, setSelected] = useState<Evidence | null>(null);
  useEffect(() => {
    const follow = () => setSelected(selectedIn(source));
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
      <p className="border-t py-3 text-xs text-muted">
        {t("选中原文，可以把它记为任务、问题或决策。", "Select words to make a task, problem or decision of them.")}
      </p>
    );
  return (
    // Pressing a button must not clear the selection.
    <div role="toolbar" className="flex flex-wrap gap-2 border-t py-2" onMouseDown={(event) => event.preventDefault()}>
      {places.map((place) => {
        const [zh, en] = KIND_LABELS[place.kind];
        const fields = { [place.kind === "decision" ? "text" : "title"]: selected.quote };
        return (
          <Button key={place.kind} small onClick={() => add({ ...place, fields, evidence: [selected] })}>
            {t(`记为${zh}`, `Make a ${en.toLowerCase()}`)}
          </Button>
        );
      })}
      {more?.(selected)}
    </div>
  );
}
