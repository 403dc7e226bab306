import { setTimeout as sleep } from "node:timers/promises";
import type { Draft } from "@/lib/document/draft";
import type { Usage } from "@/lib/model/types";
import type { Run } from "@/lib/platform/generated/client";
import { logError } from "@/lib/platform/log";
import { changeDocument, type Locked, replaceDraft } from "../documents/store";

const PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 2000;
/** A slow write means a busy server, where people's saves matter more than a smooth preview. */
const PAUSE_PER_WRITE = 15;

/** Writes a run's progress to its rows: the first change at once, then a few times a second. */
export class Recorder {
  /** Until it is written. */
  private draft: Draft | null = null;
  private progress: Pick<Run, "chunksRead" | "chunks" | "tokens">;
  private dirty = false;
  private writing = false;

  constructor(private readonly run: Run) {
    this.progress = { chunksRead: 0, chunks: 0, tokens: run.tokens };
  }

  show = (draft: Draft, chunks?: { read: number; total: number }): void => {
    this.draft = draft;
    if (chunks) this.progress = { ...this.progress, chunksRead: chunks.read, chunks: chunks.total };
    void this.flush();
  };

  count = ({ input, output }: Usage): void => {
    this.progress = { ...this.progress, tokens: this.progress.tokens + input + output };
    void this.flush();
  };

  /** Writes the counts, and runs `then`, unless the run has ended or been cancelled. */
  record = (then: (document: Locked) => Promise<void>) =>
    changeDocument(this.run.documentId, async (document) => {
      const where = { id: this.run.id, state: "running" } as const;
      if ((await document.tx.run.updateMany({ where, data: this.progress })).count > 0) await then(document);
    });

  /** Never throws: a draft that can't be stored must not keep the run from ending. */
  writeProgress = async (): Promise<void> => {
    let draft: Draft | null = null;
    try {
      await this.record(async (document) => {
        draft = this.draft;
        if (draft && this.run.mode === "live") await replaceDraft(document, draft);
      });
      // New counts alone do not send the same draft to every watcher again.
      if (this.draft === draft) this.draft = null;
    } catch (error) {
      logError("progress", error);
    }
  };

  /** Nothing more is written in the background. */
  stop(): void {
    this.dirty = false;
  }

  private async flush(): Promise<void> {
    this.dirty = true;
    if (this.writing) return;
    this.writing = true;
    while (this.dirty) {
      this.dirty = false;
      const start = performance.now();
      await this.writeProgress();
      await sleep(Math.min(LONGEST_PAUSE_MS, Math.max(PAUSE_MS, (performance.now() - start) * PAUSE_PER_WRITE)));
    }
    this.writing = false;
  }
}
