import type { ReactNode } from "react";
import { Header } from "@/components/shell/header";
import { TeamProvider } from "@/components/ui/team";
import { countWaiting } from "@/lib/features/inbox/queries";
import { teamsOf } from "@/lib/features/teams/queries";
import { can } from "@/lib/platform/permissions";
import { requireViewer } from "@/lib/platform/viewer";

export default async function TeamLayout({
  children,
  params,
}: {
  children: ReactNode;
  params: Promise<{ team: string }>;
}) {
  const { userId, name, role, member, team } = await requireViewer((await params).team, "read");
  const { id, timeZone, sample } = team;
  return (
    <TeamProvider team={{ id, name: team.name, timeZone, sample, role, member: member?.name ?? null }}>
      <Header
        teams={await teamsOf(userId)}
        user={name}
        waiting={can({ role }, "edit") ? await countWaiting(id) : null}
      />
      {children}
    </TeamProvider>
  );
}
