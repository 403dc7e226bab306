import { DeleteTeam } from "@/components/teams/delete-team";
import { Glossary } from "@/components/teams/glossary";
import { TeamForm } from "@/components/teams/team-form";
import { glossaryOf } from "@/lib/features/teams/glossary";
import { can } from "@/lib/platform/permissions";
import { requireViewer } from "@/lib/platform/viewer";

export default async function TeamSettingsPage({ params }: { params: Promise<{ team: string }> }) {
  const viewer = await requireViewer((await params).team, "read");
  const { name, timeZone, language, meetingWeekday } = viewer.team;
  return (
    <>
      <TeamForm team={{ name, timeZone, language, meetingWeekday }} />
      {can(viewer, "edit") && <Glossary entries={glossaryOf(viewer.team)} />}
      {can(viewer, "manage") && <DeleteTeam />}
    </>
  );
}
