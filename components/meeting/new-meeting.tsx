"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { Intake } from "@/components/sources/intake";
import { useTeam } from "@/components/ui/team";
import { createMeetingAction } from "@/lib/features/meetings/actions";
import { unwrap } from "@/lib/platform/result";

export function NewMeeting() {
  const [team, router, cache] = [useTeam(), useRouter(), useQueryClient()];
  return (
    <Intake
      send={async (upload, tooLarge) => {
        const { id, refused } = await unwrap(createMeetingAction(team.id, upload));
        if (!id) return refused;
        // The meeting's page goes on showing them.
        cache.setQueryData(["refused", id], [...tooLarge, ...refused]);
        router.push(`/t/${team.id}/meetings/${id}`);
        return refused;
      }}
    />
  );
}
