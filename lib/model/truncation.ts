import { estimateTokens } from "@/lib/language/tokens";
import type { Endpoint } from "./endpoint";
import { Failure } from "./failure";
import type { Call } from "./types";

/** No context is smaller: a lower count is a server that counts badly. */
const SMALLEST_WINDOW = 1000;
/** The thriftiest tokenizers count Chinese at a little over half our estimate. */
const LOWEST_HONEST_SHARE = 0.5;
const SLACK = 4;
const PADDING_TOKENS = 64;
const PADDING = " 0".repeat(PADDING_TOKENS);

export const promptTokensOf = ({
  system,
  prompt,
  example,
}: Pick<Call<unknown>, "system" | "prompt" | "example">): number =>
  estimateTokens(system) + estimateTokens(prompt) + (example ? estimateTokens(JSON.stringify(example)) : 0);

/** Notices a server that drops part of a prompt and answers as if it had read it all. */
export class TruncationWatch {
  private ceiling: number | null = null;
  private largestWhole = 0;

  constructor(private readonly endpoint: Endpoint) {}

  /** `counted` is the server's count of the prompt's tokens. */
  async wasCut<T>(call: Call<T>, counted: number): Promise<boolean> {
    if (counted < SMALLEST_WINDOW || call.images?.length) return false;
    if (this.ceiling && Math.abs(counted - this.ceiling) <= SLACK) return true;
    const share = counted / promptTokensOf(call);
    const tooFew = share < LOWEST_HONEST_SHARE;
    const atUsualWindow = Math.abs(counted - 2 ** Math.round(Math.log2(counted))) <= SLACK;
    const suspect = tooFew || (atUsualWindow && counted > this.largestWhole);
    const cut = suspect && ((await this.countStandsStill(call, counted)) ?? tooFew);
    if (cut) this.ceiling = counted;
    else this.largestWhole = Math.max(this.largestWhole, counted);
    return cut;
  }

  /** An estimate proves nothing, but a longer prompt that counts the same does. Null when the server won't say. */
  private async countStandsStill<T>(call: Call<T>, counted: number): Promise<boolean | null> {
    try {
      const longer = { ...call, prompt: call.prompt + PADDING, maxOutputTokens: 1, onPartial: undefined };
      const { input } = (await this.endpoint.send(longer)).usage;
      return input ? Math.abs(input - counted) < PADDING_TOKENS / 4 : null;
    } catch (error) {
      if (error instanceof Failure) return null;
      throw error;
    }
  }
}
