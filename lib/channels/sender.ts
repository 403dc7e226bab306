import { type Phrase, Refusal } from "@/lib/language/phrase";
import type { Outgoing } from "./message";

/** The one interface of every channel. */
export interface Sender {
  /**
   * Sends as much as one message holds, from part `from` on, and gives the next part, or null after the last.
   * `leaving` is awaited just before anything can arrive, so a crash before it has surely sent nothing.
   */
  send(message: Outgoing, from: number, leaving: () => Promise<void>): Promise<number | null>;
  /** The pause after each message that keeps within the service's rate limit. */
  gapMs: number;
}

/** `temporary` and `refused` surely sent nothing, and only the first may pass. `unknown` may have arrived. */
export type SendFault = "temporary" | "refused" | "unknown";

export class SendError extends Refusal {
  constructor(
    readonly fault: SendFault,
    ...phrase: Phrase
  ) {
    super(...phrase);
  }
}

export const noAnswer = () =>
  new SendError(
    "unknown",
    "发出后没有收到答复，对方可能已经收到。请先确认，再决定是否重发。",
    "No answer came after sending, so it may have arrived. Check before you send it again.",
  );

/** A cause, followed by the server's own words. */
export function withAnswer([zh, en]: Phrase, answer: string): Phrase {
  const said = answer.slice(0, 200);
  return said ? [`${zh}（${said}）`, `${en} (${said})`] : [zh, en];
}
