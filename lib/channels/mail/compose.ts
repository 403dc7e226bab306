import ical, { ICalCalendarMethod, ICalEventStatus, ICalEventTransparency } from "ical-generator";
import MailComposer from "nodemailer/lib/mail-composer/index.js";
import { addDays, dateOf } from "@/lib/language/days";
import { type CalendarEntry, type Outgoing, oneLine } from "../message";
import { htmlOf, textOf } from "./body";

interface Mailbox {
  name: string;
  address: string;
}

export interface Addressing {
  /** Goes into the Message-ID, where a reply can be traced to it. */
  id: string;
  from: Mailbox;
  to: Mailbox;
  replyTo?: string;
}

const calendarOf = (entries: CalendarEntry[]): string =>
  ical({
    prodId: "//Jiyao//Tasks//EN",
    method: ICalCalendarMethod.PUBLISH,
    events: entries.map(({ id, sequence, title, day, cancelled }) => ({
      id: `${id}@jiyao`,
      sequence,
      summary: oneLine(title),
      allDay: true,
      start: dateOf(day),
      end: dateOf(addDays(day, 1)),
      transparency: ICalEventTransparency.TRANSPARENT,
      status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    })),
  }).toString();

/** The ids that `composeMail` put in these Message-IDs. */
export const ownIdsIn = (references: string): string[] =>
  [...references.matchAll(/<jiyao\.(\w+)@/g)].flatMap(([, id]) => id ?? []);

export const composeMail = (message: Outgoing, { id, from, to, replyTo }: Addressing): Promise<Buffer> =>
  new MailComposer({
    messageId: `<jiyao.${id}@${from.address.split("@")[1]}>`,
    from: { ...from, name: oneLine(from.name) },
    to: { ...to, name: oneLine(to.name) },
    replyTo,
    subject: oneLine(message.title),
    // Keeps out-of-office replies away.
    headers: { "Auto-Submitted": "auto-generated" },
    text: textOf(message),
    html: htmlOf(message),
    attachments: message.calendar?.length
      ? [{ filename: "tasks.ics", contentType: "text/calendar; charset=utf-8", content: calendarOf(message.calendar) }]
      : [],
  })
    .compile()
    .build();
