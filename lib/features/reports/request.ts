import { addDays, type Day } from "@/lib/language/days";
import { isRefusal, type Phrase, Refusal } from "@/lib/language/phrase";
import type { ReportKind } from "@/lib/pipeline/reports/fields";
import { route, type Target } from "@/lib/pipeline/reports/routing";
import type { Viewer } from "@/lib/platform/permissions";
import { currentModel } from "../engine/model";
import { startReport } from "./runs";
import { slotFor } from "./slots";

/** A person waits for this answer, and a proxy would give up at a minute. */
const ROUTING_MS = 45_000;

export type Started = { kind: ReportKind } & ({ id: string } | { refusal: Phrase });

async function routed(request: string) {
  const signal = AbortSignal.timeout(ROUTING_MS);
  return route(request, await currentModel(), signal).catch((error) => {
    if (!isRefusal(error) && !signal.aborted) throw error;
    const [zh, en] = isRefusal(error) ? error.phrase : ["模型没有及时回答。", "The model did not answer in time."];
    throw new Refusal(`${zh}也可以直接选择要写哪一种。`, `${en} You can also choose the report yourself.`);
  });
}

/** One workflow's refusal keeps no other from starting. */
async function begin(viewer: Viewer, { kind, weeksAgo }: Target, request: string, day: Day): Promise<Started> {
  try {
    const slot = await slotFor(viewer, kind, addDays(day, -7 * weeksAgo));
    return { kind, id: await startReport(slot, request, viewer.name) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { kind, refusal: error.phrase };
  }
}

/** Starts the workflow that is named, or else those that the request asks for. Each gets the request word for word. */
export async function takeRequest(
  viewer: Viewer,
  { request, kind, day }: { request: string; kind?: ReportKind; day: Day },
): Promise<{ started: Started[]; question?: Phrase }> {
  const answer = kind ? { targets: [{ kind, weeksAgo: 0 }] } : await routed(request);
  if ("question" in answer) return { started: [], question: answer.question };
  const started: Started[] = [];
  for (const target of answer.targets) started.push(await begin(viewer, target, request, day));
  return { started };
}
