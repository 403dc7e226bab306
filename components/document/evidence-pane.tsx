import { X } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useLoad } from "@/components/ui/use-action";
import type { Passage } from "@/lib/document/draft";
import type { Evidence } from "@/lib/document/items";
import { sourceTextAction } from "@/lib/features/sources/actions";
import { type Focus, useControls } from "./controls";
import { useEditorState } from "./editor-context";
import { SourceLines } from "./source-lines";

const SelectionBar = dynamic(async () => (await import("./selection-bar")).SelectionBar, { ssr: false });

type PassageActions = (passage: Evidence) => ReactNode;

export const baseName = (name: string) => name.split("/").at(-1);

/** The topics of a source, from the index, each of which leads to its passage. */
function Topics({ focus, source }: { focus: Focus; source: string }) {
  const [t, controls] = [useT(), useControls()];
  const index = useEditorState(({ content }) => content.index).filter(
    (entry) => entry.source === source && entry.topics.length > 0,
  );
  if (index.length === 0) return null;
  return (
    <select
      aria-label={t("按议题跳转", "Go to a topic")}
      className="control mb-2"
      value=""
      onChange={({ target }) => controls.focus({ ...focus, passage: index[Number(target.value)] })}
    >
      <option value="">{t("按议题跳转…", "Go to a topic…")}</option>
      {index.map(({ lines, topics }, i) => (
        <option key={lines.join()} value={i}>{`${lines.join("–")} ${topics.join(t("、", ", "))}`}</option>
      ))}
    </select>
  );
}

function Source({ focus, passage, actions }: { focus: Focus; passage: Passage; actions?: PassageActions }) {
  const { editable } = useControls();
  const id = useEditorState(({ snapshot }) => snapshot.id);
  const { data: text, problem, isPlaceholderData } = useLoad("source", sourceTextAction, { id, name: passage.source });
  if (problem) return <Notice tint="bad">{problem}</Notice>;
  // A quote from an earlier meeting has no source here.
  if (!text || isPlaceholderData) return null;
  const cited = focus.item?.evidence.filter(({ source }) => source === passage.source) ?? [];
  return (
    <>
      <Topics focus={focus} source={passage.source} />
      <SourceLines key={`${passage.source}:${passage.lines}`} text={text} passage={passage} cited={cited} />
      {editable && <SelectionBar source={passage.source} more={actions} />}
    </>
  );
}

/** An item's quotes, under the name of each one's source. */
function Quotes({ focus, quotes }: { focus: Focus; quotes: Evidence[] }) {
  const controls = useControls();
  return (
    <ul className="mb-2 grid max-h-[28%] shrink-0 grid-cols-1 overflow-y-auto">
      {quotes.map((evidence, at) => (
        <li key={JSON.stringify(evidence)}>
          {evidence.source !== quotes[at - 1]?.source && (
            <p className="truncate text-xs leading-6 text-muted">{baseName(evidence.source)}</p>
          )}
          <button
            type="button"
            aria-current={evidence === focus.passage}
            className="flex w-full gap-2 rounded-lg py-1 pr-2 text-left text-[13px] leading-5 hover:bg-hover aria-[current=true]:bg-hover"
            onClick={() => controls.focus({ ...focus, passage: evidence })}
          >
            <span className="min-w-8 shrink-0 text-right text-xs leading-5 text-muted">{evidence.lines[0]}</span>
            <span className="line-clamp-2">{evidence.quote}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Beside the document on a wide screen; a sheet over it, when asked for, on a narrow one. */
export function EvidencePane({ focus, passageActions }: { focus: Focus | null; passageActions?: PassageActions }) {
  const [t, controls] = [useT(), useControls()];
  const count = focus?.item?.evidence.length ?? 0;
  const sheet = "fixed inset-x-0 bottom-0 z-30 flex h-[70vh] rounded-t-xl border-t bg-page px-4 shadow-float";
  return (
    <aside
      aria-label={t("原文", "Source")}
      className={`flex-col xl:sticky xl:top-12 xl:z-0 xl:flex xl:h-[calc(100vh-3.0625rem)] xl:rounded-none xl:border-t-0 xl:border-l xl:pr-0 xl:pl-5 xl:shadow-none print:hidden ${focus?.asked ? sheet : "hidden"}`}
    >
      <div className="flex h-12 shrink-0 items-center justify-between gap-2">
        <h2 className="truncate text-sm font-semibold">
          {focus?.passage && !focus.item ? baseName(focus.passage.source) : t("原文", "Source")}
          {count > 1 && <span className="ml-2 font-normal text-muted">{t(`${count} 处`, `${count} quotes`)}</span>}
        </h2>
        {focus && (
          <IconButton label={t("关闭原文", "Close the source")} onClick={() => controls.focus(null)}>
            <X />
          </IconButton>
        )}
      </div>
      {focus?.item && <Quotes key={focus.item.id} focus={focus} quotes={focus.item.evidence} />}
      {focus?.passage ? (
        <Source focus={focus} passage={focus.passage} actions={passageActions} />
      ) : (
        <p className="text-sm leading-6 text-muted">
          {t(
            "点击任意一条内容，这里会显示它依据的原话和上下文。",
            "Click any item to see the words it came from, in context.",
          )}
        </p>
      )}
    </aside>
  );
}
