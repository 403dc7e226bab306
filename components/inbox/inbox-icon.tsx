"use client";

import { Inbox } from "lucide-react";
import { usePathname } from "next/navigation";
import { ButtonLink } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { useTeam } from "@/components/ui/team";
import { useLoad } from "@/components/ui/use-action";
import { countInbox } from "@/lib/features/inbox/actions";

/** `counted` is the layout's count. A layout is not rendered again on navigation, so each page counts anew. */
export function InboxIcon({ counted }: { counted: number }) {
  const [t, team] = [useT(), useTeam()];
  const { data: count = counted } = useLoad("inbox", countInbox, null, [usePathname(), counted]);
  if (count === 0) return null;
  return (
    <ButtonLink
      look="quiet"
      href={`/t/${team.id}/inbox`}
      aria-label={t(`待处理：${count} 项`, `Inbox: ${count} waiting`)}
    >
      <Inbox />
      <span className="font-semibold text-accent">{count}</span>
    </ButtonLink>
  );
}
