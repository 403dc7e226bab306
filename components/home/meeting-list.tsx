import Link from "next/link";
import { Badge } from "@/components/ui/state";
import type { MeetingPage } from "@/lib/features/home/meetings";
import { getT } from "@/lib/platform/language";

export async function MeetingList({ home, meetings }: { home: string; meetings: MeetingPage["meetings"] }) {
  const t = await getT();
  return (
    <ul className="border-t">
      {meetings.map(({ id, title, day, draft, tasks }) => (
        <li key={id} className="border-b">
          <Link
            href={`${home}/meetings/${id}`}
            prefetch={false}
            className="flex flex-wrap items-center gap-x-4 px-2 py-2.5 text-sm hover:bg-wash"
          >
            <time className="w-full text-muted sm:w-auto">{day}</time>
            <span className="min-w-0 flex-1">{title}</span>
            {draft ? (
              <Badge tint="warn">{t("草稿", "Draft")}</Badge>
            ) : (
              tasks > 0 && <span className="text-xs text-muted">{t(`${tasks} 项任务`, `Tasks: ${tasks}`)}</span>
            )}
          </Link>
        </li>
      ))}
    </ul>
  );
}
