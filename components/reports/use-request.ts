import { useRouter } from "next/navigation";
import { useTeam } from "@/components/ui/team";
import { useAction } from "@/components/ui/use-action";
import { requestAction } from "@/lib/features/reports/actions";

/** Starts workflows. One alone is opened; several stay on the page, which shows how each stands. */
export function useRequest() {
  const [team, router] = [useTeam(), useRouter()];
  return useAction(requestAction, {
    inline: true,
    onSuccess: ({ started: [first, second] }) =>
      first && "id" in first && !second ? router.push(`/t/${team.id}/reports/${first.id}`) : router.refresh(),
  });
}
