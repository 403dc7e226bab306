import { SignOutButton } from "@/components/accounts/sign-out-button";
import { NewTeamForm } from "@/components/teams/new-team-form";
import { ButtonLink } from "@/components/ui/button";
import { Doorway } from "@/components/ui/page";
import { teamsOf } from "@/lib/features/teams/queries";
import { getT } from "@/lib/platform/language";
import { requireUser } from "@/lib/platform/viewer";

export default async function NewTeamPage() {
  const [user, t] = [await requireUser(), await getT()];
  const hasTeam = (await teamsOf(user.id)).length > 0;
  const hint = hasTeam
    ? t("一个团队对应一个例会，有自己的名单和任务。", "A team is one meeting series, with its own roster and tasks.")
    : t(
        "你还不在任何团队里。新建一个，或向同事索取邀请链接。",
        "You are in no team. Make one, or ask for an invitation.",
      );
  return (
    <Doorway title={t("新建团队", "New team")} hint={hint}>
      <NewTeamForm />
      {hasTeam ? (
        <ButtonLink look="quiet" href="/">
          {t("返回", "Back")}
        </ButtonLink>
      ) : (
        <SignOutButton />
      )}
    </Doorway>
  );
}
