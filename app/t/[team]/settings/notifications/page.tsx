import { RobotCard } from "@/components/channels/robot-card";
import { SendOnPublish } from "@/components/channels/send-on-publish";
import { ServerCard } from "@/components/channels/server-card";
import { Panel } from "@/components/ui/page";
import { Notice } from "@/components/ui/state";
import { GROUP_CHANNELS } from "@/lib/channels/message";
import { robotView, routineOf, serverView } from "@/lib/features/channels/queries";
import { SAMPLE_TEAM } from "@/lib/features/deliveries/obstacle";
import { rosterOf } from "@/lib/features/roster/queries";
import { env } from "@/lib/platform/env";
import { getT } from "@/lib/platform/language";
import { requireViewer } from "@/lib/platform/viewer";

export default async function NotificationsPage({ params }: { params: Promise<{ team: string }> }) {
  const { team } = await requireViewer((await params).team, "manage");
  const [t, members, routine, mail, imap, robots] = await Promise.all([
    getT(),
    rosterOf(team.id),
    routineOf(team.id),
    serverView(team.id, "mail"),
    serverView(team.id, "imap"),
    Promise.all(GROUP_CHANNELS.map(async (kind) => ({ kind, saved: await robotView(team.id, kind) }))),
  ]);
  const roster = members.map(({ id, name }) => ({ id, name }));
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-8">
      {team.sample && <Notice tint="info">{t(...SAMPLE_TEAM)}</Notice>}
      <Panel
        title={t("发送", "Sending")}
        hint={t(
          "发布纪要后通知负责人和群。没有设置的渠道会被跳过。",
          "Owners and groups are told of published minutes. A channel that is not set up is skipped.",
        )}
      >
        <div className="card divide-y">
          <ServerCard kind="mail" saved={mail} />
          {robots.map(({ kind, saved }) => (
            <RobotCard key={kind} kind={kind} saved={saved} roster={roster} />
          ))}
        </div>
        <SendOnPublish saved={routine.sendOnPublish} />
        {!env().JIYAO_PUBLIC_URL && (
          <Notice>
            {t(
              "本站没有设置公开地址（JIYAO_PUBLIC_URL），消息里不会带链接，负责人也就无法从邮件里更新任务。",
              "This instance has no public address (JIYAO_PUBLIC_URL), so messages carry no links and owners can't update tasks from a mail.",
            )}
          </Notice>
        )}
      </Panel>
      <Panel title={t("接收", "Receiving")}>
        <div className="card">
          <ServerCard kind="imap" saved={imap} />
        </div>
      </Panel>
    </div>
  );
}
