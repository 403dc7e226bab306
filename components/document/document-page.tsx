"use client";

import dynamic from "next/dynamic";
import { type ReactNode, useMemo, useRef, useState } from "react";
import type { Scope } from "@/lib/document/draft";
import type { Evidence, Item } from "@/lib/document/items";
import type { Snapshot } from "@/lib/features/documents/snapshot";
import { Article, Outline } from "./article";
import { type Controls, ControlsContext, type Focus } from "./controls";
import { Coverage } from "./coverage";
import { EditorProvider, useEditorState } from "./editor-context";
import { EvidencePane } from "./evidence-pane";
import { RewriteDialog } from "./rewrite-dialog";
import { RewriteFailure } from "./rewrite-failure";
import { RunFailure } from "./run-status";
import { Toolbar } from "./toolbar";
import { useAskedPlace } from "./use-asked-place";

const Proposal = dynamic(async () => (await import("./proposal")).Proposal, { ssr: false });

interface Rewrite {
  scope: Scope;
  name: string;
  instruction?: string;
}

interface Props {
  /** The names that owners are picked from. */
  roster: string[];
  /** Buttons in the toolbar. */
  actions?: ReactNode;
  /** Entries in the document's menu. */
  menu?: ReactNode;
  /** Under the title. */
  notices?: ReactNode;
  onRewrite?: (scope: Scope, instruction: string) => void;
  /** Runs again after a failure. */
  onRetry?: () => void;
  itemMenu?: (item: Item) => ReactNode;
  /** Buttons for words selected in a source. */
  passageActions?: (passage: Evidence) => ReactNode;
}

/** The editor, inside an `EditorProvider`. */
export function DocumentView({ roster, actions, menu, notices, onRewrite, onRetry, itemMenu, passageActions }: Props) {
  const editable = useEditorState(({ snapshot }) => snapshot.editable);
  const proposal = useEditorState(({ snapshot }) => snapshot.proposal);
  const [focus, setFocus] = useState<Focus | null>(null);
  useAskedPlace(setFocus);
  const [rewriting, setRewriting] = useState<Rewrite | null>(null);
  const [lastAsked, setLastAsked] = useState<Rewrite | null>(null);
  // Every row reads the controls, so they must not change with each render of the caller.
  const menuOf = useRef(itemMenu);
  menuOf.current = itemMenu;
  const rewritable = editable && onRewrite !== undefined;
  const controls = useMemo(
    (): Controls => ({
      editable,
      roster,
      focus: setFocus,
      rewrite: rewritable ? (scope, name) => setRewriting({ scope, name }) : undefined,
      itemMenu: (item) => menuOf.current?.(item),
    }),
    [editable, roster, rewritable],
  );
  const allNotices = (
    <>
      <Coverage onRetry={onRetry} />
      <RunFailure onRetry={onRetry} />
      {notices}
    </>
  );
  return (
    <ControlsContext value={controls}>
      <main>
        <Toolbar actions={actions} menu={menu} />
        <div className="grid grid-cols-[minmax(0,50rem)] items-start justify-center gap-x-8 px-4 sm:px-6 xl:grid-cols-[minmax(0,50rem)_22rem] min-[87.5rem]:grid-cols-[11.5rem_minmax(0,50rem)_22rem] print:block">
          <div className="hidden self-stretch min-[87.5rem]:block print:hidden">
            <Outline />
          </div>
          <Article notices={allNotices} onRetry={onRetry} />
          {(editable || focus) && <EvidencePane focus={focus} passageActions={passageActions} />}
        </div>
        {proposal && <Proposal proposal={proposal} />}
        <RewriteFailure onRetry={lastAsked ? () => setRewriting(lastAsked) : undefined} />
      </main>
      {rewriting && (
        <RewriteDialog
          name={rewriting.name}
          instruction={rewriting.instruction}
          onClose={() => setRewriting(null)}
          onSubmit={(instruction) => {
            onRewrite?.(rewriting.scope, instruction);
            setLastAsked({ ...rewriting, instruction });
            setRewriting(null);
          }}
        />
      )}
    </ControlsContext>
  );
}

/** Any document: shown, edited, regenerated, versioned and exported. */
export const DocumentPage = ({ initial, ...props }: Props & { initial: Snapshot }) => (
  <EditorProvider initial={initial}>
    <DocumentView {...props} />
  </EditorProvider>
);
