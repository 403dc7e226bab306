import { FormerMembers, Outsiders } from "@/components/roster/other-names";
import { Roster } from "@/components/roster/roster";
import { formerMembersOf, outsidersOf, rosterOf } from "@/lib/features/roster/queries";
import { requireViewer } from "@/lib/platform/viewer";

export default async function RosterPage({ params }: { params: Promise<{ team: string }> }) {
  const { id } = (await requireViewer((await params).team, "edit")).team;
  const [members, outsiders, former] = await Promise.all([rosterOf(id), outsidersOf(id), formerMembersOf(id)]);
  return (
    <>
      <Roster members={members} />
      {outsiders.length > 0 && <Outsiders names={outsiders} />}
      {former.length > 0 && <FormerMembers members={former} />}
    </>
  );
}
