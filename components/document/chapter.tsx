import { Pilcrow, RefreshCw, Trash2 } from "lucide-react";
import { IconButton } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Notice, Spinner } from "@/components/ui/state";
import type { Draft } from "@/lib/document/draft";
import type { EditedItem } from "@/lib/document/edits";
import type { Section } from "@/lib/document/templates/section";
import { translator } from "@/lib/language/phrase";
import { ChapterBody, focusOf, rowsOf } from "./chapter-body";
import { useControls } from "./controls";
import { useEditorState, useStore } from "./editor-context";
import { AddButton, useAdd } from "./items/add-button";
import { TextField } from "./items/fields";
import { RetryButton } from "./retry-button";

const MAJOR = "text-xl leading-8 font-semibold";

function isEmpty(content: Draft, section: Section): boolean {
  if (section.id === "focus") return focusOf(content).length === 0;
  return section.holds !== undefined && section.holds !== "work" && rowsOf(content, section).length === 0;
}

export function Chapter({ content, section, onRetry }: { content: Draft; section: Section; onRetry?: () => void }) {
  const [t, add, { editable, rewrite }] = [useT(), useAdd(), useControls()];
  const outdated = useEditorState(({ snapshot }) => snapshot.outdated.includes(section.id));
  const { id, holds, level } = section;
  const heading = translator(content.language)(...section.heading);
  const chapter = content.chapters[id];
  const busy = chapter?.state === "waiting" || chapter?.state === "writing";
  const Heading = level === 2 ? "h2" : "h3";
  if (!editable && isEmpty(content, section)) return null;
  return (
    <section id={`chapter-${id}`} aria-label={heading} aria-busy={busy} className={level === 2 ? "mt-10" : "mt-6"}>
      <div className="group mb-1 flex min-h-8 items-center gap-2">
        <Heading className={level === 2 ? MAJOR : "font-semibold"}>{heading}</Heading>
        {busy && (
          <span className="text-muted">
            <Spinner />
          </span>
        )}
        {outdated && holds && <span className="text-xs text-warn print:hidden">{t("待更新", "Out of date")}</span>}
        {editable && holds && holds !== "facts" && !busy && (
          <span className="on-hover flex">
            {rewrite && (
              <IconButton
                label={t("重新生成本章", "Regenerate this chapter")}
                onClick={() => rewrite({ chapters: [id] }, heading)}
              >
                <RefreshCw />
              </IconButton>
            )}
            <IconButton
              label={t("插入段落", "Insert a paragraph")}
              onClick={() => add({ kind: "paragraph", chapter: id })}
            >
              <Pilcrow />
            </IconButton>
          </span>
        )}
      </div>
      {chapter?.state === "failed" && (
        <Notice tint="bad" action={onRetry && <RetryButton onRetry={onRetry} />}>
          {t("本章没有写完：", "This chapter was not finished: ") + t(...chapter.cause)}
        </Notice>
      )}
      <ChapterBody content={content} section={section} />
      {holds && holds !== "facts" && holds !== "work" && !busy && (
        <AddButton blank={{ kind: holds, chapter: id }} noun={section.noun} className="mt-1" />
      )}
    </section>
  );
}

/** A chapter that a person added. */
export function OwnChapter({ content, item }: { content: Draft; item: EditedItem }) {
  const [t, store, { editable }] = [useT(), useStore(), useControls()];
  return (
    <section id={`chapter-${item.id}`} className="mt-10">
      <div id={`item-${item.id}`} className="group mb-1 flex items-center gap-2">
        <TextField item={item} field="title" className={MAJOR} />
        {editable && (
          <IconButton
            label={t("删除本章", "Delete this chapter")}
            className="on-hover"
            onClick={() => store.change([{ itemId: item.id, field: "deleted", value: "1" }])}
          >
            <Trash2 />
          </IconButton>
        )}
      </div>
      <ChapterBody content={content} section={{ id: item.id }} />
      <AddButton blank={{ kind: "paragraph", chapter: item.id }} />
    </section>
  );
}
