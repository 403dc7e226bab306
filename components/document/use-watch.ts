import { useEffect, useSyncExternalStore } from "react";
import { endWatchAction, watchAction } from "@/lib/features/documents/actions";
import { unwrap } from "@/lib/platform/result";
import type { EditorStore } from "./editor-store";

const REOPEN_MS = 500;

function onVisibility(listener: () => void) {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** Keeps the store current while the tab is in sight: a run's progress and other editors' saves arrive the same way. */
export function useWatch(teamId: string, store: EditorStore): void {
  const visible = useSyncExternalStore(
    onVisibility,
    () => !document.hidden,
    () => false,
  );
  useEffect(() => {
    if (!visible) return;
    const watchId = `watch-${crypto.getRandomValues(new Uint32Array(3)).join("")}`;
    let watching = true;
    async function watch(pauseMs: number) {
      const { id, revision, draftRevision } = store.state.snapshot;
      let next = REOPEN_MS;
      try {
        for await (const update of await unwrap(watchAction(teamId, { id, watchId, revision, draftRevision })))
          store.receive(update);
      } catch {
        next = Math.min(pauseMs * 2, 4000);
      }
      setTimeout(() => watching && watch(next), next);
    }
    void watch(REOPEN_MS);
    return () => {
      watching = false;
      // A watch that this fails to end soon ends by itself.
      endWatchAction(teamId, watchId).catch(() => {});
    };
  }, [teamId, store, visible]);
}
