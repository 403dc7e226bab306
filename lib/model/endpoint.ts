import { capIn, type Dialect, dialectOf, stepDown } from "./dialect";
import { exchange, type Reply } from "./exchange";
import { Failure, type FailureKind } from "./failure";
import { Limiter } from "./limiter";
import type { ModelSettings } from "./settings";
import type { Call } from "./types";

export interface Patience {
  /** How long a server may send nothing at all. */
  stallMs: number;
  /** The first wait before a retry, which then doubles. Null for no retries. */
  retryMs: number | null;
}

/** Seven doubling waits outlast a limit that is counted by the minute. */
const RETRIES: Partial<Record<FailureKind, number>> = {
  throttled: 7,
  overloaded: 3,
  broken: 2,
  unreachable: 2,
  stalled: 1,
};
const LONGEST_WAIT_MS = 120_000;
const THINKING_TOKENS = 16_000;

/** One server, and what its callers have learnt about it: the dialect it takes, and how many calls at once. */
export class Endpoint {
  readonly limiter: Limiter;
  private dialect: Dialect;

  constructor(
    private readonly settings: ModelSettings,
    private readonly patience: Patience,
  ) {
    this.limiter = new Limiter(settings.concurrency);
    this.dialect = dialectOf(settings.preset);
  }

  /** Tries until the server replies, or throws the `Failure` that trying again can't mend. */
  async send<T>(call: Call<T>): Promise<Reply> {
    // Remembered only once it works: a request may be rejected for reasons that no dialect cures.
    let trial: Dialect | null = null;
    let retries = 0;
    const attempt = async (): Promise<Reply | null> => {
      const dialect = trial ?? this.dialect;
      try {
        const reply = await exchange(this.settings, dialect, call, this.patience.stallMs);
        if (trial) this.dialect = trial;
        this.limiter.recover();
        if (!reply.cut || !reply.thought || dialect.thinkingTokens > 0) return reply;
        trial = { ...dialect, thinkingTokens: Math.min(THINKING_TOKENS, Math.floor(this.settings.contextTokens / 4)) };
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (error.kind === "rejected") {
          trial = stepDown(dialect, error.said, capIn(dialect, call.maxOutputTokens));
          if (!trial) throw error;
        } else this.prepareRetry(error, retries++);
      }
      return null;
    };
    for (;;) {
      const reply = await this.limiter.run(attempt, call.signal);
      if (reply) return reply;
    }
  }

  private prepareRetry(failure: Failure, retries: number): void {
    const { retryMs } = this.patience;
    if (failure.kind === "throttled" || failure.kind === "overloaded") this.limiter.backOff();
    if (retryMs === null || retries >= (RETRIES[failure.kind] ?? 0)) throw failure;
    const wait = failure.retryAfterMs ?? retryMs * 2 ** retries;
    if (wait > LONGEST_WAIT_MS) throw failure;
    this.limiter.pause(wait);
  }
}
