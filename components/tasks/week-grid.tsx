import Link from "next/link";
import type { Grid } from "@/lib/features/tasks/list";
import type { Phrase } from "@/lib/language/phrase";
import type { WeekMark } from "@/lib/pipeline/ledger/weeks";
import { getT } from "@/lib/platform/language";

const MARKS: Record<WeekMark, [words: Phrase, look: string]> = {
  opened: [["新增", "New"], "bg-accent-wash text-accent"],
  going: [["进行", "Open"], "bg-accent-wash text-accent"],
  blocked: [["受阻", "Blocked"], "bg-bad-wash text-bad"],
  postponed: [["顺延", "Moved"], "bg-warn-wash text-warn"],
  overdue: [["逾期", "Late"], "bg-bad-wash text-bad"],
  done: [["完成", "Done"], "bg-good-wash text-good"],
  cancelled: [["放弃", "Dropped"], "bg-hover text-muted"],
};

export async function WeekGrid({ teamId, grid: { weeks, rows } }: { teamId: string; grid: Grid }) {
  const t = await getT();
  return (
    <div className="overflow-x-auto">
      <table className="data-table">
        <thead>
          <tr>
            <th>{t("任务", "Task")}</th>
            {weeks.map((week) => (
              <th key={week} title={week} className="w-18 px-0.5! text-center">
                {t(`${week.slice(5)} 周`, week.slice(5))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, title, owners, marks }) => (
            <tr key={id}>
              <td className="min-w-44 leading-6">
                <Link href={`/t/${teamId}/tasks/${id}`} prefetch={false} className="mr-2 hover:underline">
                  {title}
                </Link>
                <span className="text-xs whitespace-nowrap text-muted">{owners.join(t("、", ", "))}</span>
              </td>
              {marks.map((mark, at) => (
                <td key={weeks[at]} className="min-w-16 px-0.5!">
                  {mark && (
                    <div className={`rounded-md text-center text-xs leading-6 ${MARKS[mark][1]}`}>
                      {t(...MARKS[mark][0])}
                    </div>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
