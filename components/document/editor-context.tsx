"use client";

import { createContext, type ReactNode, use, useEffect, useState, useSyncExternalStore } from "react";
import { useTeam } from "@/components/ui/team";
import type { Snapshot } from "@/lib/features/documents/snapshot";
import { type EditorState, EditorStore } from "./editor-store";
import { useWatch } from "./use-watch";

const StoreContext = createContext<EditorStore | null>(null);

const isField = (target: EventTarget | null) =>
  target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea"));

export function EditorProvider({ initial, children }: { initial: Snapshot; children: ReactNode }) {
  const team = useTeam();
  const [store] = useState(() => new EditorStore(team.id, initial));
  useWatch(team.id, store);
  useEffect(() => {
    store.resume();
    const gone = new AbortController();
    addEventListener("beforeunload", (event) => store.state.unsaved.length > 0 && event.preventDefault(), gone);
    addEventListener(
      "keydown",
      (event) =>
        (event.ctrlKey || event.metaKey) &&
        event.key === "z" &&
        !event.shiftKey &&
        !isField(event.target) &&
        store.undo(),
      gone,
    );
    return () => gone.abort();
  }, [store]);
  return <StoreContext value={store}>{children}</StoreContext>;
}

/** For making changes. It causes no render. */
export function useStore(): EditorStore {
  const store = use(StoreContext);
  if (!store) throw new Error("Not inside a document.");
  return store;
}

/** One part of the state. The component renders again only when that part changes. */
export function useEditorState<T>(select: (state: EditorState) => T): T {
  const store = useStore();
  const read = () => select(store.state);
  return useSyncExternalStore(store.subscribe, read, read);
}

export function useEditor() {
  const state = useEditorState((all) => all);
  const { snapshot, unsaved } = state;
  const saved = unsaved.length === 0 && snapshot.edits.every(({ version }) => version <= snapshot.revision);
  return { ...state, saved, running: snapshot.run?.state === "running", change: useStore().change };
}
