"use client";

import { Input } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import type { GroupChannel } from "@/lib/channels/message";
import { saveRobotAction } from "@/lib/features/channels/actions";
import type { RobotView } from "@/lib/features/channels/queries";
import type { Phrase } from "@/lib/language/phrase";
import { ChannelCard } from "./channel-card";

const MENTIONS: Record<GroupChannel, Phrase> = {
  feishu: ["要 @ 负责人，请在成员名单里填写飞书 ID。", "Owners are @-mentioned by the Feishu ID on the roster."],
  wecom: ["要 @ 负责人，请填写他们的企业微信账号（userid）。", "Owners are @-mentioned by their WeCom userid."],
  dingtalk: ["要 @ 负责人，请填写他们的手机号或 userId。", "Owners are @-mentioned by their phone number or userId."],
};

interface Props {
  kind: GroupChannel;
  saved: RobotView;
  roster: { id: string; name: string }[];
}

export function RobotCard({ kind, saved, roster }: Props) {
  const t = useT();
  const kept = t("已保存，留空则不变", "Saved. Leave empty to keep it");
  const mentioned = kind === "feishu" ? [] : roster;
  const hint = t(
    "在群里添加自定义机器人，把它的地址填在这里。",
    "Add a custom robot to the group and paste its address. ",
  );
  const save = (teamId: string, value: (name: string) => string) =>
    saveRobotAction(teamId, {
      kind,
      url: value("url"),
      secret: value("secret"),
      keyword: value("keyword"),
      people: Object.fromEntries(mentioned.map(({ id }) => [id, value(id)])),
    });
  const secret = { type: "password", autoComplete: "new-password" };
  return (
    <ChannelCard kind={kind} hint={hint + t(...MENTIONS[kind])} host={saved?.host} save={save}>
      <div className="sm:col-span-2">
        <Input
          label={t("Webhook 地址", "Webhook")}
          name="url"
          required={!saved}
          placeholder={saved ? kept : ""}
          {...secret}
        />
      </div>
      {kind !== "wecom" && (
        <>
          <Input
            label={t("签名密钥", "Signing secret")}
            name="secret"
            placeholder={saved?.signed ? kept : t("机器人开启了签名才需要", "Only if the robot checks signatures")}
            hint={saved?.signed && t("更换地址后需要重新填写。", "A new address needs it entered again.")}
            {...secret}
          />
          <Input
            label={t("关键词", "Keyword")}
            name="keyword"
            maxLength={20}
            placeholder={t("机器人设置了关键词才需要", "Only if the robot wants one")}
            defaultValue={saved?.keyword}
          />
        </>
      )}
      <div className="grid grid-cols-2 gap-4 empty:hidden sm:col-span-2 sm:grid-cols-4">
        {mentioned.map(({ id, name }) => (
          <Input key={id} label={name} name={id} maxLength={64} defaultValue={saved?.people[id]} />
        ))}
      </div>
    </ChannelCard>
  );
}
