"use client";

import { Button } from "@/components/ui/button";
import { copy } from "@/components/ui/clipboard";
import { Form, Input, Select } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Panel } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { toast } from "@/components/ui/toast";
import { useChange } from "@/components/ui/use-change";
import { inviteAction, revokeInviteAction } from "@/lib/features/accounts/actions";
import type { Terms } from "@/lib/features/accounts/invites";
import { ROLE_WORDS } from "@/lib/features/accounts/roles";
import { type Line, LineOptions, RoleOptions, roleFrom } from "./options";

function NewLink({ link }: { link: string }) {
  const t = useT();
  return (
    <div className="grid max-w-2xl grid-cols-[1fr_auto] items-end gap-2 rounded-xl bg-wash p-3">
      <Input
        label={t("邀请链接（只显示这一次）", "Invitation link (shown only now)")}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <Button onClick={() => copy(link) && toast(t("已复制。", "Copied."))}>{t("复制", "Copy")}</Button>
    </div>
  );
}

export function Invitations({
  invites,
  lines,
}: {
  invites: (Terms & { id: string; expiresAt: Date })[];
  lines: Line[];
}) {
  const t = useT();
  const invite = useChange(inviteAction);
  const revoke = useChange(revokeInviteAction, { onSuccess: invite.reset });
  return (
    <Panel
      title={t("邀请", "Invitations")}
      hint={t(
        "每个链接只能用一次，7 天内有效。只收邮件的人不需要账号。",
        "A link works once, for 7 days. People who only get mail need no account.",
      )}
    >
      <Form
        className="grid max-w-2xl grid-cols-2 items-end gap-2 sm:grid-cols-[1fr_1fr_auto]"
        onSubmit={(value) => invite.mutate({ role: roleFrom(value("role")), memberId: value("line") || null })}
      >
        <Select label={t("权限", "Role")} name="role">
          <RoleOptions />
        </Select>
        <Select label={t("在名单中是", "On the roster as")} name="line">
          <LineOptions lines={lines} />
        </Select>
        <Button type="submit" look="primary" className="col-span-2 sm:col-span-1" disabled={invite.isPending}>
          {t("生成邀请链接", "Make a link")}
        </Button>
      </Form>
      {invite.data && <NewLink link={new URL(invite.data, location.href).href} />}
      <ul className="max-w-2xl text-sm">
        {invites.map(({ id, role, memberId, expiresAt }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-3 border-b py-2">
            <span>{t(...ROLE_WORDS[role])}</span>
            <span>{lines.find((line) => line.id === memberId)?.name}</span>
            <span className="ml-auto text-muted">
              {t("有效至", "Until")} <Time at={expiresAt} />
            </span>
            <Button small onClick={() => revoke.mutate({ id })}>
              {t("撤销", "Revoke")}
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
