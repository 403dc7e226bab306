"use client";

import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import { useState } from "react";
import { IconButton } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { useChange } from "@/components/ui/use-change";
import { moveMemberAction, updateMemberAction } from "@/lib/features/roster/actions";
import type { Member } from "@/lib/features/roster/queries";
import type { Details } from "@/lib/features/roster/schema";
import type { Phrase } from "@/lib/language/phrase";
import { Cell } from "./cell";
import { RemoveMember, RenameMember } from "./member-dialogs";

export const COLUMNS = {
  name: ["姓名", "Name"],
  role: ["角色", "Role"],
  email: ["邮箱", "Mail"],
  feishuId: ["飞书 ID", "Feishu ID"],
  aliases: ["别名", "Aliases"],
  owesReport: ["交周报", "Owes a report"],
} satisfies Record<string, Phrase>;

const TD = "px-0! py-1! align-middle! max-md:border-0! max-md:py-0!";

export function MemberRow({ member, first, last }: { member: Member; first: boolean; last: boolean }) {
  const t = useT();
  const { id, name } = member;
  const [update, move] = [useChange(updateMemberAction), useChange(moveMemberAction)];
  const [newName, setNewName] = useState<string | null>(null);
  const [removing, setRemoving] = useState(false);
  const save = (details: Details) => update.mutateAsync({ id, ...details });
  const named = (column: keyof typeof COLUMNS) => {
    const [zh, en] = COLUMNS[column];
    return { column: t(zh, en), label: t(`${name}：${zh}`, `${name}: ${en}`) };
  };
  return (
    <tr className="group grid-cols-2 items-center max-md:grid max-md:border-b max-md:py-2">
      <td className={`${TD} font-semibold`}>
        {/* A new key drops the typed name when the question is closed. */}
        <Cell key={newName} {...named("name")} value={newName ?? name} onSave={async (text) => setNewName(text)} />
      </td>
      {(["role", "email", "feishuId"] as const).map((field) => (
        <td key={field} className={`${TD} ${field === "email" ? "col-span-2" : ""}`}>
          <Cell {...named(field)} value={member[field]} onSave={(text) => save({ [field]: text })} />
        </td>
      ))}
      <td className={TD}>
        <Cell
          {...named("aliases")}
          value={member.aliases.join(t("、", ", "))}
          onSave={(text) => save({ aliases: text.split(/[,，、;；]/) })}
        />
      </td>
      <td className={TD}>
        <label className="flex h-8 items-center gap-2 px-2 text-muted">
          <input
            key={String(member.owesReport)}
            type="checkbox"
            className="size-4"
            aria-label={named("owesReport").label}
            defaultChecked={member.owesReport}
            onChange={({ target }) =>
              save({ owesReport: target.checked }).catch(() => Object.assign(target, { checked: member.owesReport }))
            }
          />
          <span className="md:hidden">{t(...COLUMNS.owesReport)}</span>
        </label>
      </td>
      <td className={TD}>
        <div className="on-hover flex justify-end">
          <IconButton
            label={t(`上移 ${name}`, `Move ${name} up`)}
            disabled={first}
            onClick={() => move.mutate({ id, step: -1 })}
          >
            <ArrowUp />
          </IconButton>
          <IconButton
            label={t(`下移 ${name}`, `Move ${name} down`)}
            disabled={last}
            onClick={() => move.mutate({ id, step: 1 })}
          >
            <ArrowDown />
          </IconButton>
          <IconButton label={t(`移出 ${name}`, `Remove ${name}`)} onClick={() => setRemoving(true)}>
            <Trash2 />
          </IconButton>
        </div>
        {newName !== null && <RenameMember member={member} to={newName} onClose={() => setNewName(null)} />}
        {removing && <RemoveMember member={member} onClose={() => setRemoving(false)} />}
      </td>
    </tr>
  );
}
