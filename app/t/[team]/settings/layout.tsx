import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { PageTabs } from "@/components/ui/tabs";
import type { Phrase } from "@/lib/language/phrase";
import { getT } from "@/lib/platform/language";
import { can, type Permission } from "@/lib/platform/permissions";
import { requireViewer } from "@/lib/platform/viewer";

/** This only hides a tab. Each page checks its own permission. */
const TABS: [path: string, Permission, Phrase][] = [
  ["", "read", ["团队", "Team"]],
  ["/roster", "edit", ["成员名单", "Roster"]],
  ["/people", "manage", ["账号与权限", "Access"]],
  ["/model", "read", ["模型", "Model"]],
  ["/notifications", "manage", ["通知", "Notifications"]],
  ["/bitable", "edit", ["多维表格", "Bitable"]],
  ["/audit", "manage", ["操作记录", "Audit log"]],
  ["/secretary", "edit", ["秘书", "Secretary"]],
  ["/account", "read", ["我的账号", "My account"]],
];

interface Props {
  children: ReactNode;
  params: Promise<{ team: string }>;
}

export default async function SettingsLayout({ children, params }: Props) {
  const [viewer, t] = [await requireViewer((await params).team, "read"), await getT()];
  const tabs = TABS.filter(([, permission]) => can(viewer, permission));
  return (
    <Page title={t("设置", "Settings")}>
      <PageTabs
        label={t("设置", "Settings")}
        tabs={tabs.map(([path, , words]) => [`/t/${viewer.team.id}/settings${path}`, t(...words)])}
      />
      {children}
    </Page>
  );
}
