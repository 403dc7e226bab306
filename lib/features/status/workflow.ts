import { z } from "zod";
import { writeStatus } from "@/lib/pipeline/status";
import { db } from "@/lib/platform/db";
import { logError } from "@/lib/platform/log";
import { pathOf } from "../documents/path";
import { raise } from "../inbox/mutations";
import type { Workflow } from "../runs/workflow";
import { lockLedger } from "../tasks/mutations";
import { collect } from "./collect";
import { raiseProposals } from "./proposals";
import { draftReminders } from "./reminders";

export const STATUS = "status";

export const periodSchema = z.object({ from: z.iso.date(), to: z.iso.date() });

const input = z.object({ period: periodSchema, only: z.array(z.string()).optional() });

export const statusWorkflow: Workflow<z.output<typeof input>> = {
  name: STATUS,
  input,
  async write({ id, team, draft: { title, language } }, { period, only }, context) {
    const collected = { ...(await collect(team, period)), title, language, period, only };
    const { draft, results, failures } = await writeStatus(collected, context);
    for (const { error } of failures) logError("status unit", error);
    context.signal.throwIfAborted();
    await db().$transaction(async (tx) => {
      await lockLedger(tx, team.id);
      await draftReminders(tx, team, id, period, results);
      await raiseProposals(tx, team.id, id, period, results);
    });
    return draft;
  },
  async ended({ tx, id, draft: { title } }, _, state) {
    const { teamId } = await tx.document.findUniqueOrThrow({ where: { id }, select: { teamId: true } });
    await raise(tx, {
      ...{ teamId, key: `status:${id}:${state}`, kind: STATUS, documentId: id, link: pathOf({ id, kind: STATUS }) },
      title:
        state === "done"
          ? [`待审阅：${title}`, `To review: ${title}`]
          : [`没有写完：${title}`, `Not finished: ${title}`],
    });
  },
};
