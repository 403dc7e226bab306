"use client";

import { UserMinus } from "lucide-react";
import { useState } from "react";
import { IconButton } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Checkbox } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Badge } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { useChange } from "@/components/ui/use-change";
import { useHydrated } from "@/components/ui/use-hydrated";
import { linkAccountAction, removeAccountAction, setRoleAction } from "@/lib/features/accounts/actions";
import type { Account } from "@/lib/features/accounts/people";
import { type Line, LineOptions, RoleOptions, roleFrom } from "./options";

function RemoveAccount({ account: { userId, user, memberId }, onClose }: { account: Account; onClose: () => void }) {
  const t = useT();
  const [fromRoster, setFromRoster] = useState(false);
  const remove = useChange(removeAccountAction, { inline: true, onSuccess: onClose });
  return (
    <Confirm
      danger
      title={t(`移除 ${user.name}`, `Remove ${user.name}`)}
      verb={t("移除", "Remove")}
      disabled={remove.isPending}
      problem={remove.problem}
      onConfirm={() => remove.mutate({ userId, fromRoster })}
      onClose={onClose}
    >
      <p>
        {t(
          "对方会立即无法访问本团队，其创建的邀请链接也会失效。",
          "They lose access at once, and the invitations they made stop working.",
        )}
      </p>
      {memberId && (
        <Checkbox
          label={t(
            "同时移出成员名单：不再收到邮件，邮件里的链接失效，工作记录被删除",
            "Also take them off the roster: their mail and its links stop, and their work notes are erased",
          )}
          checked={fromRoster}
          onChange={({ target }) => setFromRoster(target.checked)}
        />
      )}
    </Confirm>
  );
}

export function AccountRow({ account, lines, own }: { account: Account; lines: Line[]; own: boolean }) {
  const [t, team, hydrated] = [useT(), useTeam(), useHydrated()];
  const { userId, user, role, memberId } = account;
  const [removing, setRemoving] = useState(false);
  // Someone who gave up ownership can't see this page any more.
  const setRole = useChange(setRoleAction, { onSuccess: () => own && location.assign(`/t/${team.id}/settings`) });
  const link = useChange(linkAccountAction);
  return (
    <li className="grid grid-cols-[1fr_1fr_1.75rem] items-center gap-2 border-b py-2.5 sm:grid-cols-[1fr_8rem_11rem_1.75rem]">
      <div className="col-span-3 text-sm leading-5 sm:col-span-1">
        {user.name} {own && <Badge>{t("我", "You")}</Badge>}
        <p className="text-muted">{user.email}</p>
      </div>
      <select
        aria-label={t(`${user.name} 的权限`, `Role of ${user.name}`)}
        className="control"
        disabled={!hydrated}
        value={role}
        onChange={({ target }) => setRole.mutate({ userId, role: roleFrom(target.value) })}
      >
        <RoleOptions />
      </select>
      <select
        aria-label={t(`${user.name} 在名单中是`, `${user.name} on the roster`)}
        className="control"
        disabled={!hydrated}
        value={memberId ?? ""}
        onChange={({ target }) => link.mutate({ userId, memberId: target.value || null })}
      >
        <LineOptions lines={lines} own={memberId} />
      </select>
      {!own && (
        <IconButton
          label={t(`移除 ${user.name}`, `Remove ${user.name}`)}
          disabled={!hydrated}
          onClick={() => setRemoving(true)}
        >
          <UserMinus />
        </IconButton>
      )}
      {removing && <RemoveAccount account={account} onClose={() => setRemoving(false)} />}
    </li>
  );
}
