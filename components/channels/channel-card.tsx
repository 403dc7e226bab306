"use client";

import { ChevronRight } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Badge, Notice, Spinner } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { useCall } from "@/components/ui/use-action";
import { CHANNEL_WORDS } from "@/lib/channels/message";
import { removeChannelAction, tryChannelAction } from "@/lib/features/channels/actions";
import type { ChannelKind } from "@/lib/features/channels/store";
import type { Phrase } from "@/lib/language/phrase";
import type { Result } from "@/lib/platform/result";

interface Props {
  kind: ChannelKind;
  hint: string;
  /** The saved host, when it is set up. */
  host?: string;
  save(teamId: string, value: (name: string) => string): Promise<Result<void>>;
  children: ReactNode;
}

export function ChannelCard({ kind, hint, host, save, children }: Props) {
  const [t, team, router] = [useT(), useTeam(), useRouter()];
  const [edited, setEdited] = useState(false);
  const call = useCall((work: () => Promise<Result<Phrase>>) => work(), { inline: true, onSuccess: router.refresh });
  const submit = (value: (name: string) => string, form: HTMLFormElement) =>
    call.mutate(async () => {
      const result = await save(team.id, value);
      if (!result.ok) return result;
      setEdited(false);
      for (const secret of form.querySelectorAll<HTMLInputElement>("[type=password]")) secret.value = "";
      return { ok: true, value: ["已保存。", "Saved."] };
    });
  const remove = async (): Promise<Result<Phrase>> => {
    const result = await removeChannelAction(team.id, kind);
    return result.ok ? { ok: true, value: ["已移除。", "Removed."] } : result;
  };
  const name = t(...CHANNEL_WORDS[kind]);
  return (
    <details aria-label={name} className="group px-4" onChange={() => setEdited(true)}>
      <summary className="flex cursor-pointer list-none items-center gap-2 py-3 text-sm">
        <ChevronRight className="shrink-0 text-muted transition group-open:rotate-90" />
        <span className="shrink-0 font-semibold">{name}</span>
        <span className="flex-1 truncate text-muted">{host}</span>
        <Badge tint={host ? "good" : "plain"}>{host ? t("已设置", "Set up") : t("未设置", "Not set up")}</Badge>
      </summary>
      <Form onSubmit={submit} className="grid gap-4 pb-5 sm:pl-6">
        <p className="text-sm leading-6 text-muted">{hint}</p>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">{children}</div>
        {call.problem && <Notice tint="bad">{call.problem}</Notice>}
        {call.data && !edited && <Notice tint="good">{t(...call.data)}</Notice>}
        <div className="flex flex-wrap items-center gap-2">
          <Button type="submit" look="primary" disabled={call.isPending}>
            {t("保存", "Save")}
          </Button>
          <Button
            disabled={!host || edited || call.isPending}
            onClick={() => call.mutate(() => tryChannelAction(team.id, kind))}
          >
            {kind === "imap" ? t("测试连接", "Test the connection") : t("发送测试消息", "Send a test")}
          </Button>
          {call.isPending && <Spinner />}
          {host && (
            <Button look="quiet" className="ml-auto" disabled={call.isPending} onClick={() => call.mutate(remove)}>
              {t("移除", "Remove")}
            </Button>
          )}
        </div>
      </Form>
    </details>
  );
}
