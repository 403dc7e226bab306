import { announce, onChange } from "@/lib/platform/changes";
import { db } from "@/lib/platform/db";
import type { Viewer } from "@/lib/platform/permissions";
import { findDocument } from "./access";
import { readUpdate, type Update } from "./snapshot";

const WATCH_MS = 50_000;

/**
 * Yields the document whenever it differs from what the page has. It ends before a proxy would time out, for the page
 * to reopen, or at the first change after the viewer has lost access or their session.
 */
export async function* watchDocument(
  viewerNow: () => Promise<Viewer | null>,
  id: string,
  watchId: string,
  known: { revision: number; draftRevision: number },
): AsyncGenerator<Update> {
  let [changed, over] = [true, false];
  let wake = () => {};
  const stopListening = onChange(id, () => {
    changed = true;
    wake();
  });
  const end = () => {
    over = true;
    wake();
  };
  const timer = setTimeout(end, WATCH_MS);
  const stopWaiting = onChange(watchId, end);
  try {
    while (!over) {
      if (!changed) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        continue;
      }
      changed = false;
      const viewer = await viewerNow();
      const head = viewer && (await findDocument(viewer, id));
      if (!viewer || !head) return;
      if (head.revision === known.revision) continue;
      const update = await readUpdate(viewer, head, known.draftRevision);
      known = update;
      yield update;
    }
  } finally {
    clearTimeout(timer);
    stopListening();
    stopWaiting();
  }
}

/** A page cannot abort an action, and a browser has only six connections, so it ends the watch that it leaves. */
export const endWatch = async (watchId: string) => void (await announce(db(), watchId));
