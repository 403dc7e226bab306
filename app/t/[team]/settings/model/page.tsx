import { ModelSettings } from "@/components/engine/model-settings";
import { Panel } from "@/components/ui/page";
import { Notice } from "@/components/ui/state";
import { currentForm, instanceOwner, isSetByVariables } from "@/lib/features/engine/form";
import { getT } from "@/lib/platform/language";
import { requireUser, requireViewer } from "@/lib/platform/viewer";

export default async function ModelPage({ params }: { params: Promise<{ team: string }> }) {
  await requireViewer((await params).team, "read");
  const [user, t, current] = await Promise.all([requireUser(), getT(), currentForm()]);
  const title = t("模型", "Model");
  const hint = current
    ? t(
        "已设置模型，所有团队共用。会议材料会发给它。",
        "A model is set, for all teams. Meetings' sources are sent to it.",
      )
    : t(
        "还没有设置模型，正在使用内置规则。设置后所有团队共用，会议材料会发给它。",
        "No model is set, so the built-in rules are used. One serves all teams, and meetings' sources are sent to it.",
      );
  if (!user.ownsInstance) {
    const { name, email } = await instanceOwner();
    return (
      <Panel title={title} hint={hint}>
        <Notice>
          {t(
            `如需更改，请联系本站的管理员 ${name}（${email}）。`,
            `To change it, ask ${name} (${email}), who runs this site.`,
          )}
        </Notice>
      </Panel>
    );
  }
  const locked = isSetByVariables();
  return (
    <Panel title={title} hint={hint}>
      {locked && (
        <Notice tint="info">
          {t(
            "模型由环境变量（JIYAO_MODEL 等）设置，优先于本页。去掉这些变量并重启后，才能在这里修改。",
            "Variables (JIYAO_MODEL and others) set the model and override this page. Unset them and restart to change it here.",
          )}
        </Notice>
      )}
      <ModelSettings current={current} locked={locked} />
    </Panel>
  );
}
