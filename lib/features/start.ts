import { ownAddress } from "@/lib/platform/env";
import { hideErrorMessages, logError } from "@/lib/platform/log";
import { startWorkers } from "@/lib/platform/workers";
import { inviteFirstAccount } from "./accounts/invites";
import { JOBS } from "./jobs";

export async function start(): Promise<void> {
  if (process.env.NODE_ENV === "production") hideErrorMessages();
  try {
    await startWorkers(JOBS);
    const token = await inviteFirstAccount();
    if (token) console.log(`Create the first account (创建第一个账号): ${ownAddress()}/join/${token}`);
  } catch (error) {
    // Next would go on, say that it is ready, and serve nothing.
    logError("start", error);
    process.exit(1);
  }
}
