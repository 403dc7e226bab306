"use client";

import { ButtonLink } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { useLoad } from "@/components/ui/use-action";
import { earlierDraftAction } from "@/lib/features/publishing/actions";

/** Offers to publish the last minutes before the next are written. `id` is the new meeting, once there is one. */
export function EarlierDraft({ id }: { id?: string }) {
  const [t, team, { data: draft }] = [useT(), useTeam(), useLoad("earlier-draft", earlierDraftAction, { id })];
  if (!draft) return null;
  const go = (
    <ButtonLink small href={`/t/${team.id}/meetings/${draft.id}?publish`}>
      {t("先去发布", "Publish it first")}
    </ButtonLink>
  );
  return (
    <Notice tint="warn" action={go}>
      {t(
        `“${draft.title}”还是草稿，它的任务不会带到这次会议。`,
        `"${draft.title}" is still a draft, so its tasks won't carry over to this meeting.`,
      )}
    </Notice>
  );
}
