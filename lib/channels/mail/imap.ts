import { createHash } from "node:crypto";
import { convert } from "html-to-text";
import { type FetchMessageObject, ImapFlow } from "imapflow";
import PostalMime from "postal-mime";
import { Refusal } from "@/lib/language/phrase";
import type { InputFile } from "@/lib/sources/types";
import type { ServerSettings } from "../settings";
import { ownIdsIn } from "./compose";
import { resolveHost } from "./host";
import { BAD_LOGIN, UNREACHABLE } from "./smtp";

const MOST_BYTES = { each: 10_000_000, all: 100_000_000 };

export interface IncomingMail {
  /** The same each time this mail is read. */
  id: string;
  /** As the mail claims it, in lower case. */
  from: string;
  subject: string;
  receivedAt: Date;
  text: string;
  /** The ids of our mails that it answers. */
  answers: string[];
  attachments: InputFile[];
  /** An out-of-office reply, a bounce, or a mail of our own. */
  automatic: boolean;
  /** False when it is too large or damaged, and only its envelope was read. */
  read: boolean;
}

async function withInbox<T>(settings: ServerSettings, mayBePrivate: boolean, work: (client: ImapFlow) => Promise<T>) {
  const { port, security, user, password } = settings;
  const client = new ImapFlow({
    ...(await resolveHost(settings.host, mayBePrivate)),
    port,
    secure: security === "tls",
    doSTARTTLS: security === "starttls",
    auth: { user, pass: password },
    logger: false,
    connectionTimeout: 15_000,
    socketTimeout: 60_000,
  });
  // The pending command fails too, and says why.
  client.on("error", () => {});
  try {
    await client.connect();
    await client.mailboxOpen("INBOX", { readOnly: true });
    return await work(client);
  } catch (error) {
    throw new Refusal(...(Object(error).authenticationFailed ? BAD_LOGIN : UNREACHABLE));
  } finally {
    client.close();
  }
}

async function contentOf(source: Buffer) {
  const { text, html = "", inReplyTo, references, attachments, headers } = await PostalMime.parse(source);
  const files = attachments.filter(({ filename, related }) => filename && !related);
  return {
    text: (text ?? convert(html, { wordwrap: false })).replace(/[\0\r]/g, ""),
    answers: ownIdsIn(`${inReplyTo} ${references}`),
    attachments: files.map(({ filename, content }) => ({
      name: filename ?? "",
      bytes: typeof content === "string" ? Buffer.from(content) : new Uint8Array(content),
    })),
    automatic: headers.some(({ key, value }) => key === "x-autoreply" || (key === "auto-submitted" && value !== "no")),
    read: true,
  };
}

const UNREAD = { text: "", answers: [], attachments: [], automatic: false, read: false };

function headOf({ envelope, internalDate, size }: FetchMessageObject) {
  const from = envelope?.from?.[0]?.address?.toLowerCase() ?? "";
  const [subject, receivedAt] = [envelope?.subject ?? "", new Date(internalDate ?? 0)];
  const identity = JSON.stringify([envelope?.messageId, from, subject, receivedAt, size]);
  return { id: createHash("sha256").update(identity).digest("hex").slice(0, 24), from, subject, receivedAt };
}

/** The mail that `wanted` picks among what came since that time, newest first. Nothing in the mailbox is changed or marked. */
export async function readInbox(
  settings: ServerSettings,
  mayBePrivate: boolean,
  since: Date,
  wanted: (head: { from: string; receivedAt: Date }) => boolean,
): Promise<IncomingMail[]> {
  return withInbox(settings, mayBePrivate, async (client) => {
    const listed = await client.fetchAll({ since }, { uid: true, envelope: true, internalDate: true, size: true });
    const chosen = listed.filter((message) => wanted(headOf(message)));
    const mails: IncomingMail[] = [];
    let room = MOST_BYTES.all;
    for (const message of chosen.reverse()) {
      const { size = 0 } = message;
      const fits = size <= Math.min(room, MOST_BYTES.each);
      if (fits) room -= size;
      const { source } = (fits && (await client.fetchOne(String(message.uid), { source: true }, { uid: true }))) || {};
      const content = source ? await contentOf(source).catch(() => UNREAD) : UNREAD;
      mails.push({ ...headOf(message), ...content });
    }
    return mails;
  });
}

export const checkInbox = (settings: ServerSettings, mayBePrivate: boolean) =>
  withInbox(settings, mayBePrivate, async () => {});
