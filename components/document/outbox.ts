import { type Change, type Edit, keyOf, MAX_CHANGES, MAX_VALUE } from "@/lib/document/edits";
import type { Saved } from "@/lib/features/documents/save";
import type { Phrase } from "@/lib/language/phrase";

export interface Unsaved extends Change {
  /** The version of the field that the person started from. */
  base: number;
  /** Values sent with no answer, which the server may hold. */
  sent: string[];
  /** What someone else saved first. It is not sent again until the person chooses. */
  rival?: Edit;
  /** Why this value can never be saved. It is not sent again until it changes. */
  refusal?: Phrase;
}

export interface Post {
  send(changes: (Change & { base: number })[]): Promise<Saved>;
  /** Called with what the server took, and after any other change to the outbox. */
  changed(saved: Edit[]): void;
  causeOf(error: unknown): Phrase;
}

const RETRY_MS = 2000;

/** Judged here, since a proxy may turn away a large request, and every other change with it. */
function overlong({ field, value }: Change): Phrase | undefined {
  if (value.length <= MAX_VALUE) return undefined;
  if (field === "added") return ["这一条太长，请少选一些原文。", "This item is too long. Select fewer words."];
  const [most, over] = [MAX_VALUE, value.length - MAX_VALUE].map((count) => count.toLocaleString("en"));
  return [
    `最多 ${most} 个字符，超出了 ${over} 个。删短后会自动保存。`,
    `At most ${most} characters fit, and this is ${over} over. It is saved once you shorten it.`,
  ];
}

/** It waits for the person, and no retry can help. */
export const isStuck = ({ rival, refusal }: Unsaved): boolean => Boolean(rival ?? refusal);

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
    for (const change of changes) {
      const waiting = { sent: [], ...change, ...this.held.get(keyOf(change)) };
      this.held.set(keyOf(change), { ...waiting, value: change.value, refusal: overlong(change) });
    }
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
    if (this.sending) return;
    const batch = this.unsaved.filter((change) => !isStuck(change)).slice(0, MAX_CHANGES);
    if (batch.length === 0) {
      // What failed to go may since have been discarded, or have become too long.
      if (!this.failure) return;
      this.failure = null;
      return this.post.changed([]);
    }
    this.sending = true;
    for (const change of batch) change.sent = [...new Set([...change.sent, change.value])];
    try {
      const answer = await this.post.send(
        batch.map(({ itemId, field, value, base }) => ({ itemId, field, value, base })),
      );
      this.failure = null;
      this.post.changed(batch.flatMap((change, at) => this.acknowledge(change, at, answer)));
    } catch (error) {
      this.failure = this.post.causeOf(error);
      this.post.changed([]);
    }
    this.sending = false;
    this.flushIn(this.failure ? RETRY_MS : 300);
  }

  private acknowledge({ itemId, field, value }: Change, at: number, { revision, conflicts, refused }: Saved): Edit[] {
    const key = keyOf({ itemId, field });
    const now = this.held.get(key);
    const rival = conflicts.find((edit) => keyOf(edit) === key);
    const refusal = refused.find((one) => one.at === at)?.cause;
    if (refusal && now?.value === value) this.held.set(key, { ...now, refusal });
    if (!now || refusal) return [];
    // A rival that holds our own earlier words is a save whose answer was lost.
    if (rival) this.held.set(key, now.sent.includes(rival.value) ? { ...now, base: rival.version } : { ...now, rival });
    else if (now.value === value) this.held.delete(key);
    else this.held.set(key, { ...now, base: revision, sent: [] });
    return [rival ?? { itemId, field, value, version: revision, editor: "" }];
  }
}
