import type { Message } from "@/lib/channels/message";
import type { Translate } from "@/lib/language/phrase";
import { db } from "@/lib/platform/db";
import { readLink } from "@/lib/platform/links";

const SIGNED = { purpose: "own-tasks", days: 21 };

/** The link of a mail to the page of its recipient's tasks. */
export const ownTasksLink = (t: Translate): Message["link"] => ({
  label: t("更新我的任务", "Update my tasks"),
  path: "/my/",
  signed: SIGNED,
});

/** Null when the link is forged or expired, or its member has left the roster. */
export async function ownerOf(token: string) {
  const id = await readLink(SIGNED.purpose, token);
  return id ? db().member.findUnique({ where: { id }, include: { team: true } }) : null;
}
