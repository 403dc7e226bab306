import Link from "next/link";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";

export function RulesNotice() {
  const [t, team] = [useT(), useTeam()];
  const setUp = (
    <Link href={`/t/${team.id}/settings/model`} className="link">
      {t("设置模型", "Set up a model")}
    </Link>
  );
  return (
    <Notice action={setUp}>
      {t(
        "还没有设置模型，使用内置规则：来自周报和任务台账的内容照原样整理，会上的内容只摘录原话，请逐条核对。",
        "No model is set, so the built-in rules are used: reports and the ledger are taken as they stand, and the talk is only quoted. Check each item.",
      )}
    </Notice>
  );
}
