"use client";

import { Input, Select } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import type { ServerSettings } from "@/lib/channels/settings";
import { saveServerAction } from "@/lib/features/channels/actions";
import type { ServerView } from "@/lib/features/channels/queries";
import { ChannelCard } from "./channel-card";

const PROVIDERS = ["qq.com", "exmail.qq.com", "163.com", "gmail.com"];

export function ServerCard({ kind, saved }: { kind: "mail" | "imap"; saved: ServerView }) {
  const t = useT();
  const [protocol, usualPort] = kind === "mail" ? ["smtp", 465] : ["imap", 993];
  const hint =
    kind === "mail"
      ? t(
          "每位负责人收到一封只含自己任务的邮件。地址取自成员名单。",
          "Each owner gets their own tasks, at the roster's address.",
        )
      : t(
          "可选。状态报告会读取成员对任务邮件的回复和邮件周报。只读，且只提出建议。",
          "Optional. Status reports read members' replies and mailed reports here. Mail only proposes changes.",
        );
  const save = (teamId: string, value: (name: string) => string) =>
    saveServerAction(teamId, {
      kind,
      host: value("host"),
      port: Number(value("port")),
      security: value("security") as ServerSettings["security"],
      user: value("user"),
      password: value("password"),
      from: value("from") || value("user"),
    });
  return (
    <ChannelCard kind={kind} hint={hint} host={saved?.host} save={save}>
      <Input label={t("服务器", "Host")} name="host" required list={protocol} defaultValue={saved?.host} />
      <datalist id={protocol}>
        {PROVIDERS.map((provider) => (
          <option key={provider} value={`${protocol}.${provider}`} />
        ))}
      </datalist>
      <div className="grid grid-cols-2 gap-4">
        <Input label={t("端口", "Port")} name="port" type="number" required defaultValue={saved?.port ?? usualPort} />
        <Select label={t("加密", "Encryption")} name="security" defaultValue={saved?.security}>
          <option value="tls">SSL/TLS</option>
          <option value="starttls">STARTTLS</option>
          <option value="none">{t("不加密", "None")}</option>
        </Select>
      </div>
      <Input label={t("账号", "User")} name="user" autoComplete="off" defaultValue={saved?.user} />
      <Input
        label={t("密码或授权码", "Password or app password")}
        name="password"
        type="password"
        autoComplete="new-password"
        placeholder={saved?.user ? t("已保存，留空则不变", "Saved. Leave empty to keep it") : ""}
      />
      {kind === "mail" && (
        <Input
          label={t("发件地址", "Sender's address")}
          name="from"
          type="email"
          placeholder={t("默认与账号相同", "The user, unless given")}
          defaultValue={saved?.from === saved?.user ? "" : saved?.from}
        />
      )}
    </ChannelCard>
  );
}
