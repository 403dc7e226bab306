import { type Change, type Edit, keyOf } from "@/lib/document/edits";
import type { Phrase } from "@/lib/language/phrase";

export interface Unsaved extends Change {
  /** The version of the field that the person started from. */
  base: number;
  /** Values sent with no answer, which the server may hold. */
  sent: string[];
  /** What someone else saved first. It is not sent again until the person chooses. */
  rival?: Edit;
}

export interface Post {
  send(changes: (Change & { base: number })[]): Promise<{ revision: number; conflicts: Edit[] }>;
  /** Called with what the server took, and after any other change to the outbox. */
  changed(saved: Edit[]): void;
  causeOf(error: unknown): Phrase;
}

const RETRY_MS = 2000;

/** Holds each change until the server has it. */
export class Outbox {
  failure: Phrase | null = null;
  private readonly held = new Map<string, Unsaved>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private sending = false;

  constructor(private readonly post: Post) {}

  get unsaved(): Unsaved[] {
    return [...this.held.values()];
  }

  /** A field that is already waiting keeps its base. */
  add(changes: (Change & Partial<Unsaved> & { base: number })[], delayMs: number): void {
    for (const change of changes)
      this.held.set(keyOf(change), { sent: [], ...change, ...this.held.get(keyOf(change)), value: change.value });
    this.post.changed([]);
    this.flushIn(delayMs);
  }

  settle(change: Unsaved, keep: "mine" | "theirs"): void {
    this.held.delete(keyOf(change));
    this.add(keep === "mine" ? [{ ...change, base: change.rival?.version ?? 0, rival: undefined }] : [], 0);
  }

  private flushIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), delayMs);
  }

  private async flush(): Promise<void> {
    const batch = this.unsaved.filter(({ rival }) => !rival);
    if (this.sending || batch.length === 0) return;
    this.sending = true;
    for (const change of batch) change.sent = [...new Set([...change.sent, change.value])];
    try {
      const answer = await this.post.send(
        batch.map(({ itemId, field, value, base }) => ({ itemId, field, value, base })),
      );
      this.failure = null;
      this.post.changed(batch.flatMap((change) => this.acknowledge(change, answer.revision, answer.conflicts)));
    } catch (error) {
      this.failure = this.post.causeOf(error);
      this.post.changed([]);
    }
    this.sending = false;
    this.flushIn(this.failure ? RETRY_MS : 300);
  }

  private acknowledge({ itemId, field, value }: Change, revision: number, conflicts: Edit[]): Edit[] {
    const key = keyOf({ itemId, field });
    const now = this.held.get(key);
    const rival = conflicts.find((edit) => keyOf(edit) === key);
    if (!now) return [];
    // A rival that holds our own earlier words is a save whose answer was lost.
    if (rival) this.held.set(key, now.sent.includes(rival.value) ? { ...now, base: rival.version } : { ...now, rival });
    else if (now.value === value) this.held.delete(key);
    else this.held.set(key, { ...now, base: revision, sent: [] });
    return [rival ?? { itemId, field, value, version: revision, editor: "" }];
  }
}
