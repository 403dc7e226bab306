import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { teamsOf } from "@/lib/features/teams/queries";
import { requireUser } from "@/lib/platform/viewer";

export default async function Home() {
  const teams = await teamsOf((await requireUser()).id);
  const last = (await cookies()).get("team")?.value;
  const team = teams.find(({ id }) => id === last) ?? teams[0];
  redirect(team ? `/t/${team.id}` : "/teams/new");
}
