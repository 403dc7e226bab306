import { setTimeout as sleep } from "node:timers/promises";

const RECOVERY_MS = 60_000;

/** Lets calls through in order, as many at once as the provider has shown that it takes. */
export class Limiter {
  limit: number;
  private running = 0;
  private pausedUntil = 0;
  private changedAt = 0;
  private readonly waiting = new Set<() => void>();

  constructor(private readonly most: number) {
    this.limit = most;
  }

  async run<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    await this.enter(signal);
    try {
      while (Date.now() < this.pausedUntil) await sleep(this.pausedUntil - Date.now(), undefined, { signal });
      return await work();
    } catch (error) {
      signal?.throwIfAborted();
      throw error;
    } finally {
      this.running--;
      this.admit();
    }
  }

  /** Called from within a call that was turned away. As such calls leave, those still running are the ones let in. */
  backOff(): void {
    this.limit = Math.max(1, Math.min(this.limit, this.running - 1));
    this.changedAt = Date.now();
  }

  pause(ms: number): void {
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + ms);
  }

  /** A busy spell passes, so after a calm minute more calls are tried. */
  recover(): void {
    if (Date.now() - this.changedAt < RECOVERY_MS) return;
    this.limit = Math.min(this.most, this.limit * 2);
    this.changedAt = Date.now();
  }

  private enter(shared?: AbortSignal): Promise<void> {
    // All the calls of a run wait on one signal, and Node warns of a leak at its eleventh listener.
    const signal = shared && AbortSignal.any([shared]);
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const leave = () => {
        this.waiting.delete(start);
        reject(signal?.reason);
      };
      const start = () => {
        signal?.removeEventListener("abort", leave);
        resolve();
      };
      signal?.addEventListener("abort", leave, { once: true });
      this.waiting.add(start);
      this.admit();
    });
  }

  private admit(): void {
    for (const start of this.waiting) {
      if (this.running >= this.limit) return;
      this.waiting.delete(start);
      this.running++;
      start();
    }
  }
}
