import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "@/lib/language/phrase";
import { pool } from "./db";
import { once } from "./once";
import { sha256 } from "./secrets";

/** How many wrong guesses fit in how many seconds. The counts are in Postgres, so all processes share them. */
const LIMITS = {
  account: { points: 10, duration: 300 },
  instance: { points: 200, duration: 60 },
};

export type Allowance = [kind: keyof typeof LIMITS, key: string];

const limiterFor = (kind: Allowance[0]) =>
  once(`limiter.${kind}`, () => {
    const store = { storeClient: pool(), storeType: "pool", tableName: "RateLimit", tableCreated: true };
    return new RateLimiterPostgres({ ...store, ...LIMITS[kind], keyPrefix: kind });
  });

async function spend([kind, key]: Allowance): Promise<void> {
  try {
    await limiterFor(kind).consume(sha256(key));
  } catch (error) {
    if (!(error instanceof RateLimiterRes)) throw error;
    const minutes = Math.max(1, Math.ceil(error.msBeforeNext / 60_000));
    throw new Refusal(`尝试次数太多，请 ${minutes} 分钟后再试。`, `Too many attempts. Try again in ${minutes} min.`);
  }
}

/** `guess` throws when it is wrong. It is counted first and refunded if right, so guessing in parallel gains nothing. */
export async function limitGuess(allowances: Allowance[], guess: () => Promise<void>): Promise<void> {
  for (const allowance of allowances) await spend(allowance);
  await guess();
  for (const [kind, key] of allowances) await limiterFor(kind).reward(sha256(key));
}
