"use client";

import { Confirm } from "@/components/ui/confirm";
import { useT } from "@/components/ui/language";
import { useChange } from "@/components/ui/use-change";
import { removeMemberAction, renameMemberAction } from "@/lib/features/roster/actions";

interface Props {
  member: { id: string; name: string };
  onClose: () => void;
}

export function RenameMember({ member: { id, name }, to, onClose }: Props & { to: string }) {
  const t = useT();
  const rename = useChange(renameMemberAction, { inline: true, onSuccess: onClose });
  return (
    <Confirm
      title={t(`将“${name}”改名为“${to}”`, `Rename ${name} to ${to}`)}
      verb={t("改名", "Rename")}
      disabled={rename.isPending}
      problem={rename.problem}
      onConfirm={() => rename.mutate({ id, name: to })}
      onClose={onClose}
    >
      {t(
        "此人的任务、反馈和周报会跟着新名字走，已发布的纪要也一样。如果是另一个人，请另加一行。",
        "Their tasks, feedback and reports follow the new name, in published minutes too. For a different person, add a line instead.",
      )}
    </Confirm>
  );
}

export function RemoveMember({ member: { id, name }, onClose }: Props) {
  const t = useT();
  const remove = useChange(removeMemberAction, { inline: true, onSuccess: onClose });
  return (
    <Confirm
      danger
      title={t(`将“${name}”移出名单`, `Take ${name} off the roster`)}
      verb={t("移出", "Remove")}
      disabled={remove.isPending}
      problem={remove.problem}
      onConfirm={() => remove.mutate({ id })}
      onClose={onClose}
    >
      {t(
        "此人不再收到邮件，邮件里的链接立即失效，其工作记录和发送记录会被删除。纪要、任务和周报保留。如果此人有账号，请在“账号与权限”里另行移除。",
        "Their mail and its links stop at once, and their work notes and deliveries are erased. Minutes, tasks and reports stay. If they have an account, remove it under Access.",
      )}
    </Confirm>
  );
}
