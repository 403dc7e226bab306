import { EventEmitter, on } from "node:events";
import { dayIn } from "@/lib/language/days";
import type { Model } from "@/lib/model/types";
import { type Answer, answerFrom, termsOfQuestion } from "@/lib/pipeline/ask/answer";
import { causeOf } from "@/lib/platform/log";
import type { Viewer } from "@/lib/platform/permissions";
import type { Result } from "@/lib/platform/result";
import { type Found, passagesAbout } from "./search";

export type Reply = Result<Answer<Found>>;

/** Yields the answer as it grows. The model reads only what the viewer could find by searching. */
export async function* ask(viewer: Viewer, question: string, model: Model | null): AsyncGenerator<Reply> {
  const replies = new EventEmitter();
  const stream = on(replies, "reply", { close: ["end"] });
  const show = (value: Answer<Found>) => replies.emit("reply", { ok: true, value });
  void passagesAbout(viewer, termsOfQuestion(question))
    .then((candidates) => answerFrom({ question, candidates, today: dayIn(viewer.team.timeZone) }, model, show))
    .then(show, (error) => replies.emit("reply", { ok: false, error: causeOf("ask", error) }))
    .then(() => replies.emit("end"));
  for await (const [reply] of stream) yield reply;
}
