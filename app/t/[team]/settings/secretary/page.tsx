import { Agents } from "@/components/secretary/agents";
import { MemberSkills } from "@/components/secretary/member-skills";
import { PolicyForm } from "@/components/secretary/policy-form";
import { Panel } from "@/components/ui/page";
import { rosterOf } from "@/lib/features/roster/queries";
import { agentsOf, hasModel, policyOf } from "@/lib/features/secretary/executors";
import { getT } from "@/lib/platform/language";
import { requireViewer } from "@/lib/platform/viewer";

export default async function SecretarySettings({ params }: { params: Promise<{ team: string }> }) {
  const { id } = (await requireViewer((await params).team, "edit")).team;
  const [t, agents, available, members, policy] = await Promise.all([
    getT(),
    agentsOf(id),
    hasModel(),
    rosterOf(id),
    policyOf(id),
  ]);
  return (
    <>
      <Panel title={t("分派方式", "Dispatch")}>
        <PolicyForm {...policy} />
      </Panel>
      <Agents agents={agents} available={available} />
      {members.length > 0 && (
        <Panel
          title={t("成员技能", "Members' skills")}
          hint={t(
            "用逗号分开，改完自动保存。不填就按名单里的角色匹配。",
            "Separated by commas, and saved as you go. With none, the role stands in.",
          )}
        >
          <MemberSkills members={members} />
        </Panel>
      )}
    </>
  );
}
