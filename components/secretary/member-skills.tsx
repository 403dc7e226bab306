"use client";

import { useRouter } from "next/navigation";
import { useT } from "@/components/ui/language";
import { useAction } from "@/components/ui/use-action";
import { joined } from "@/lib/document/export/wording";
import { saveSkillsAction } from "@/lib/features/secretary/actions";

export function MemberSkills({ members }: { members: { id: string; name: string; role: string; skills: string[] }[] }) {
  const [t, router] = [useT(), useRouter()];
  const save = useAction(saveSkillsAction, { onSuccess: router.refresh });
  return (
    <ul className="card divide-y">
      {members.map(({ id, name, role, skills }) => (
        <li key={id} className="grid grid-cols-[7rem_minmax(0,1fr)] items-center gap-3 px-4 py-1.5 text-sm">
          <span className="font-semibold">{name}</span>
          <input
            aria-label={t(`${name}的技能`, `Skills of ${name}`)}
            placeholder={role || t("例如：后端、数据库", "Such as: backend, databases")}
            defaultValue={joined(skills, t)}
            maxLength={500}
            className="control"
            onBlur={({ target }) => target.value !== joined(skills, t) && save.mutate({ id, skills: target.value })}
          />
        </li>
      ))}
    </ul>
  );
}
