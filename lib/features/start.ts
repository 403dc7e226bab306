import { ownAddress } from "@/lib/platform/env";
import { hideErrorMessages, logError } from "@/lib/platform/log";
import { inviteFirstAccount } from "./accounts/invites";
import { threads } from "./threads/builtin";
import { beJobsThread, takeJobs, takeJobsAside } from "./threads/jobs";

export async function start(): Promise<void> {
  const isBuild = process.env.NODE_ENV === "production";
  if (isBuild) hideErrorMessages();
  if (isBuild && !threads.isMainThread) return beJobsThread();
  try {
    const [token] = await Promise.all([inviteFirstAccount(), isBuild ? takeJobsAside() : takeJobs()]);
    if (token) console.log(`Create the first account (创建第一个账号): ${ownAddress()}/join/${token}`);
  } catch (error) {
    // Next would go on, say that it is ready, and serve nothing.
    logError("start", error);
    process.exit(1);
  }
}
