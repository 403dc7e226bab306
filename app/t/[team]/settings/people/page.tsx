import { AccountRow } from "@/components/accounts/account-row";
import { Invitations } from "@/components/accounts/invitations";
import { Panel } from "@/components/ui/page";
import { openInvites } from "@/lib/features/accounts/invites";
import { accountsIn } from "@/lib/features/accounts/people";
import { rosterOf } from "@/lib/features/roster/queries";
import { getT } from "@/lib/platform/language";
import { requireViewer } from "@/lib/platform/viewer";

export default async function PeoplePage({ params }: { params: Promise<{ team: string }> }) {
  const [{ team, userId }, t] = [await requireViewer((await params).team, "manage"), await getT()];
  const [accounts, invites, roster] = await Promise.all([accountsIn(team.id), openInvites(team.id), rosterOf(team.id)]);
  const lines = roster.map(({ id, name }) => ({ id, name, taken: accounts.some(({ memberId }) => memberId === id) }));
  return (
    <>
      <Panel
        title={t("账号", "Accounts")}
        hint={t(
          "成员能看已发布的内容；关联名单后，还能写周报、看给自己的反馈。编辑能起草、发布，并看到所有人的反馈。所有者还能管理账号和团队。",
          "Members see what is published and, once linked to the roster, write reports and see their own feedback. Editors draft, publish and see all feedback. Owners also manage accounts and the team.",
        )}
      >
        <ul className="border-t">
          {accounts.map((account) => (
            <AccountRow key={account.userId} account={account} lines={lines} own={account.userId === userId} />
          ))}
        </ul>
      </Panel>
      <Invitations invites={invites} lines={lines} />
    </>
  );
}
