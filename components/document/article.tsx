import type { ReactNode } from "react";
import { useT } from "@/components/ui/language";
import { itemsOf, titleOf } from "@/lib/document/derive";
import { TEMPLATES } from "@/lib/document/templates";
import { translator } from "@/lib/language/phrase";
import { Chapter, OwnChapter } from "./chapter";
import { useEditorState } from "./editor-context";
import { AddButton } from "./items/add-button";

export function Article({ notices, onRetry }: { notices: ReactNode; onRetry?: () => void }) {
  const content = useEditorState((state) => state.content);
  const title = titleOf(content);
  return (
    <article lang={content.language === "zh" ? "zh-CN" : "en"} className="min-w-0 pt-8 pb-40 print:p-0">
      <title>{title}</title>
      <h1 className="text-2xl leading-10 font-semibold sm:text-[1.75rem]">{title}</h1>
      <div className="mt-3 grid grid-cols-1 gap-2 empty:hidden print:hidden">{notices}</div>
      {TEMPLATES[content.template].map((section) => (
        <Chapter key={section.id} content={content} section={section} onRetry={onRetry} />
      ))}
      {itemsOf(content, "heading").map((item) => (
        <OwnChapter key={item.id} content={content} item={item} />
      ))}
      <AddButton blank={{ kind: "heading", chapter: "own" }} className="mt-10" />
    </article>
  );
}

export function Outline() {
  const t = useT();
  const content = useEditorState((state) => state.content);
  const inDocument = translator(content.language);
  const entries = [
    ...TEMPLATES[content.template].map(({ id, heading, level }) => ({ id, text: inDocument(...heading), level })),
    ...itemsOf(content, "heading").map(({ id, fields }) => ({ id, text: fields.title || "…", level: 2 })),
  ];
  return (
    <nav
      aria-label={t("目录", "Contents")}
      className="sticky top-12 grid gap-1.5 pt-10 text-[13px] leading-5 text-muted"
    >
      {entries.map(({ id, text, level }) => (
        <a key={id} href={`#chapter-${id}`} className={`py-0.5 hover:text-ink ${level === 2 ? "" : "pl-3"}`}>
          {text}
        </a>
      ))}
    </nav>
  );
}
