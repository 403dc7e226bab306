import { type IncomingMail, readInbox } from "@/lib/channels/mail/imap";
import { addDays, dateOf, dayIn } from "@/lib/language/days";
import type { Phrase } from "@/lib/language/phrase";
import { isIn, type Period } from "@/lib/pipeline/reports/weeks";
import { ownWordsOf } from "@/lib/pipeline/status/claims";
import type { Input } from "@/lib/pipeline/status/input";
import { db, fromColumn } from "@/lib/platform/db";
import { causeOf } from "@/lib/platform/log";
import type { Team } from "@/lib/platform/permissions";
import { readSource } from "@/lib/sources/read";
import type { Report } from "@/lib/sources/types";
import { mayBePrivate, readChannel } from "../channels/store";
import { rosterOf } from "../roster/queries";
import { readAside } from "../sources/read-aside";

const WEEKLY = /周报|週報|weekly (?:report|update)/i;

async function reportsIn({ attachments, text }: IncomingMail, author: string): Promise<Report[]> {
  const attached = (await readAside(attachments).catch(() => [])).flatMap((reading) =>
    "source" in reading && reading.source.kind === "report" ? reading.source.reports : [],
  );
  if (attached.length > 0) return attached;
  const body = await readSource({ name: "mail.txt", bytes: Buffer.from(text) }, { kind: "report", author }).catch(
    () => null,
  );
  return body?.kind === "report" ? body.reports : [];
}

/** The tasks of the mail that is answered. Null when it answers none of this team's. */
async function answeredTasks(teamId: string, { answers }: IncomingMail): Promise<string[] | null> {
  const answered = await db().delivery.findFirst({ where: { teamId, id: { in: answers } } });
  return answered && (fromColumn<{ tasks?: { id: string }[] } | null>(answered.tells)?.tasks ?? []).map(({ id }) => id);
}

/** A mail that is neither a reply nor a report is listed without its words: the mailbox may be someone's own. */
async function inputsOf(mail: IncomingMail, who: string, team: Team): Promise<Input[]> {
  const head = { id: mail.id, who, day: dayIn(team.timeZone, mail.receivedAt), at: mail.receivedAt.getTime() };
  const unused = (...why: Phrase): Input[] => [
    { ...head, kind: "unused", what: [`${who}的邮件`, `${who}'s mail`], why },
  ];
  if (!mail.read) return unused("太大或已损坏，没有读取", "Too large or damaged, and not read");
  if (mail.automatic) return unused("自动发出的邮件", "Sent automatically");
  const aboutTasks = await answeredTasks(team.id, mail);
  if (aboutTasks && !WEEKLY.test(mail.subject))
    return [{ ...head, kind: "reply", text: ownWordsOf(mail.text), aboutTasks }];
  if (!WEEKLY.test(mail.subject))
    return unused("不是任务邮件的回复，也不是周报", "Neither a reply to a task mail nor a report");
  const reports = await reportsIn(mail, who);
  if (reports.length === 0) return unused("没能读出周报", "No report could be read from it");
  return reports.map((report, i) => ({ ...head, id: `${mail.id}-${i}`, kind: "report", report, mailed: true }));
}

/** Only members' mail is opened. A mailbox that can't be read is itself listed, and spoils nothing else. */
export async function collectMail(team: Team, period: Period): Promise<Input[]> {
  const imap = team.sample ? null : await readChannel(team.id, "imap");
  if (!imap) return [];
  const senders = new Map((await rosterOf(team.id)).map(({ email, name }) => [email.toLowerCase(), name]));
  senders.delete("");
  const note = (id: string, what: Phrase, why: Phrase): Input => ({
    id,
    day: period.to,
    at: 0,
    who: "",
    kind: "unused",
    what,
    why,
  });
  let strangers = 0;
  const wanted = ({ from, receivedAt }: { from: string; receivedAt: Date }) => {
    if (!isIn(dayIn(team.timeZone, receivedAt), period)) return false;
    if (!senders.has(from)) strangers++;
    return senders.has(from);
  };
  const inputs: Input[] = [];
  try {
    // IMAP searches by the server's days, which may not be the team's.
    const mails = await readInbox(imap.settings, mayBePrivate(imap), dateOf(addDays(period.from, -2)), wanted);
    for (const mail of mails) inputs.push(...(await inputsOf(mail, senders.get(mail.from) ?? "", team)));
  } catch (error) {
    inputs.push(note("mailbox", ["收件箱没能读取", "The mailbox could not be read"], causeOf("mailbox", error)));
  }
  if (strangers > 0)
    inputs.push(
      note(
        "strangers",
        [`另有 ${strangers} 封邮件`, `Other mails: ${strangers}`],
        ["发件人不在成员名单里，没有打开", "Not from the roster, and not opened"],
      ),
    );
  return inputs;
}
