"use client";

import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Panel } from "@/components/ui/page";
import { useChange } from "@/components/ui/use-change";
import { useHydrated } from "@/components/ui/use-hydrated";
import { forgetOutsiderAction, restoreMemberAction } from "@/lib/features/roster/actions";

function Name({ name, verb, onClick }: { name: string; verb: string; onClick: () => void }) {
  return (
    <li className="card flex items-center gap-2 py-0.5 pr-1 pl-3 text-sm">
      {name}
      <Button small look="quiet" aria-label={`${verb} ${name}`} disabled={!useHydrated()} onClick={onClick}>
        {verb}
      </Button>
    </li>
  );
}

export function Outsiders({ names }: { names: string[] }) {
  const [t, forget] = [useT(), useChange(forgetOutsiderAction)];
  return (
    <Panel
      title={t("不是成员", "Not members")}
      hint={t(
        "生成纪要时不再询问这些名字。清除后会重新询问。",
        "Meetings no longer ask about these names. Clear one to be asked again.",
      )}
    >
      <ul className="flex flex-wrap gap-2">
        {names.map((name) => (
          <Name key={name} name={name} verb={t("清除", "Clear")} onClick={() => forget.mutate({ name })} />
        ))}
      </ul>
    </Panel>
  );
}

export function FormerMembers({ members }: { members: { id: string; name: string }[] }) {
  const [t, restore] = [useT(), useChange(restoreMemberAction)];
  return (
    <Panel
      title={t("已移除的成员", "Former members")}
      hint={t(
        "以前的任务和反馈还记在他们名下，所以别人不能再用这些名字。",
        "Earlier tasks and feedback are still theirs, so nobody else can take these names.",
      )}
    >
      <ul className="flex flex-wrap gap-2">
        {members.map(({ id, name }) => (
          <Name key={id} name={name} verb={t("恢复", "Restore")} onClick={() => restore.mutate({ id })} />
        ))}
      </ul>
    </Panel>
  );
}
