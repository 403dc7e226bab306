import { randomBytes } from "node:crypto";
import { checkInbox } from "@/lib/channels/mail/imap";
import { CHANNEL_WORDS } from "@/lib/channels/message";
import { type Phrase, Refusal, translator } from "@/lib/language/phrase";
import { db } from "@/lib/platform/db";
import type { Viewer } from "@/lib/platform/permissions";
import { audit } from "../audit/record";
import { SAMPLE_TEAM } from "../deliveries/obstacle";
import { groupSender, personSender } from "./senders";
import { type ChannelKind, mayBePrivate, requireChannel } from "./store";

/** Tries the saved settings at once, and says what happened. A test mail goes to the viewer's own address. */
export async function tryChannel(viewer: Viewer, kind: ChannelKind): Promise<Phrase> {
  const { team } = viewer;
  if (team.sample) throw new Refusal(...SAMPLE_TEAM);
  if (kind === "imap") {
    const imap = await requireChannel(team.id, kind);
    await checkInbox(imap.settings, mayBePrivate(imap));
    return ["已连上收件箱。", "The inbox was opened."];
  }
  const user = await db().user.findUniqueOrThrow({ where: { id: viewer.userId } });
  const id = randomBytes(12).toString("hex");
  const sender = await (kind === "mail" ? personSender(team, id, user) : groupSender(team.id, kind));
  const [t, [zh, en]] = [translator(team.language), CHANNEL_WORDS[kind]];
  const message = {
    language: team.language,
    title: t(`${team.name}：测试消息`, `${team.name}: a test message`),
    intro: t("看到这条消息，说明通知已经设置好了。", "If you can read this, notifications are set up."),
    sections: [],
  };
  await sender.send(message, 0, async () => {});
  await audit(db(), viewer, [`发送了测试消息：${zh}`, `Sent a test message: ${en}`]);
  return kind === "mail"
    ? [`测试邮件已发往 ${user.email}。`, `A test mail was sent to ${user.email}.`]
    : ["测试消息已发到群里。", "A test message was posted to the group."];
}
