import { setTimeout as sleep } from "node:timers/promises";
import type { Draft } from "@/lib/document/draft";
import type { Usage } from "@/lib/model/types";
import type { Run } from "@/lib/platform/generated/client";
import { logError } from "@/lib/platform/log";
import { changeDocument, type Locked, replaceDraft } from "../documents/store";

const PAUSE_MS = 200;

/** Writes a run's progress to its rows: the first change at once, then a few times a second. */
export class Recorder {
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
  writeProgress = () =>
    this.record(async (document) => {
      if (this.draft && this.run.mode === "live") await replaceDraft(document, this.draft);
    }).catch((error) => logError("progress", error));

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
      await this.writeProgress();
      await sleep(PAUSE_MS);
    }
    this.writing = false;
  }
}
