import { LeaveTeam } from "@/components/accounts/leave-team";
import { PasswordForm } from "@/components/accounts/password-form";
import { Panel } from "@/components/ui/page";
import { ROLE_WORDS } from "@/lib/features/accounts/roles";
import { getT } from "@/lib/platform/language";
import { requireUser, requireViewer } from "@/lib/platform/viewer";

export default async function AccountPage({ params }: { params: Promise<{ team: string }> }) {
  const { role, member } = await requireViewer((await params).team, "read");
  const [user, t] = [await requireUser(), await getT()];
  const unlinked =
    role === "owner"
      ? t("尚未关联名单，可在“账号与权限”里关联", "Not linked to the roster; link yourself under Access")
      : t("尚未关联名单，可请团队所有者关联", "Not linked to the roster; an owner can link you");
  const line = member ? t(`名单中的“${member.name}”`, `${member.name} on the roster`) : unlinked;
  return (
    <>
      <Panel title={user.name} hint={[user.email, t(...ROLE_WORDS[role]), line].join(" · ")}>
        <PasswordForm />
      </Panel>
      <LeaveTeam />
    </>
  );
}
