import { CalendarDays, Link2 } from "lucide-react";
import { type Message, sectionsOf } from "@/lib/channels/message";

/** What the recipient will read. */
export function MessagePreview({ message }: { message: Message }) {
  const { title, intro, link, calendar } = message;
  return (
    <div className="grid gap-2 rounded-lg bg-wash px-4 py-3 text-sm leading-6 whitespace-pre-line">
      <p className="font-semibold">{title}</p>
      {intro && <p>{intro}</p>}
      {sectionsOf(message).map(({ heading, entries }) => (
        <div key={heading}>
          <p className="text-xs leading-6 font-semibold text-muted">{heading}</p>
          <ul className="list-disc pl-5">
            {[...entries.entries()].map(([place, { text, details = [], people = [] }]) => (
              <li key={place}>
                {text} <span className="text-accent">{people.map((name) => `@${name}`).join(" ")}</span>
                <p className="text-muted">{details.join("\n")}</p>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p className="flex flex-wrap gap-x-4 text-xs text-muted empty:hidden">
        {link && (
          <span className="flex items-center gap-1">
            <Link2 />
            {link.label}
          </span>
        )}
        {calendar?.[0] && (
          <span className="flex items-center gap-1">
            <CalendarDays />
            tasks.ics
          </span>
        )}
      </p>
    </div>
  );
}
