import { CHANNEL_WORDS } from "@/lib/channels/message";
import type { Phrase } from "@/lib/language/phrase";
import type { Transaction } from "@/lib/platform/db";
import type { Delivery } from "@/lib/platform/generated/client";

export const SAMPLE_TEAM: Phrase = ["示例团队不发送任何消息。", "A sample team sends nothing."];

type Addressed = Pick<Delivery, "teamId" | "channel" | "memberId"> & { documentId?: string | null };

/** Why nothing can be sent to this recipient now, if so. That is a note, not an error. */
export async function obstacleTo(
  tx: Transaction,
  { teamId, channel, memberId, documentId }: Addressed,
): Promise<Phrase | undefined> {
  if (await tx.team.count({ where: { id: teamId, sample: true } })) return SAMPLE_TEAM;
  if (documentId && (await tx.document.count({ where: { id: documentId, deletedAt: { not: null } } })))
    return ["文档已移到回收站。", "Its document is in the bin."];
  if (channel === "mail" && !memberId)
    return ["不在成员名单里。加入名单后再发布一次即可。", "Not on the roster. Add them, then publish again."];
  const [zh, en] = CHANNEL_WORDS[channel];
  if (!(await tx.channel.count({ where: { teamId, kind: channel } })))
    return [`还没有设置${zh}通知。`, `${en} is not set up.`];
  if (memberId && !(await tx.member.count({ where: { id: memberId, teamId, email: { not: "" } } })))
    return ["名单里没有这位成员的邮箱。", "The roster has no address for this member."];
}
