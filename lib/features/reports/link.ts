import { type Day, dayIn } from "@/lib/language/days";
import { Refusal } from "@/lib/language/phrase";
import { type FieldLines, linesOf } from "@/lib/pipeline/reports/fields";
import { changesToRead } from "@/lib/pipeline/reports/personal/changes";
import { db } from "@/lib/platform/db";
import { readLink } from "@/lib/platform/links";
import { changeDocumentIn, contentOf, readDocument, writeEdits } from "../documents/store";
import { type Author, startOf } from "./material";
import { LINK } from "./reminders";
import { prefill } from "./runs";
import { findReport, reportIn, type Slot, slotOf } from "./slots";
import { submit } from "./submit";

type OwnSlot = Slot & { author: Author };

/** A link opens its member's personal report and nothing else. A day that has not come counts as today. */
async function slotBy(token: string, day?: Day): Promise<OwnSlot | null> {
  const id = await readLink(LINK.purpose, token);
  const member = id && (await db().member.findUnique({ where: { id }, include: { team: true } }));
  if (!member) return null;
  const today = dayIn(member.team.timeZone);
  return { ...(await slotOf(member.team, "personal", member, day && day < today ? day : today)), author: member };
}

/** Writes nothing, since mail scanners open links too. */
export async function openByLink(token: string, day?: Day) {
  const slot = await slotBy(token, day);
  if (!slot) return null;
  const head = await findReport(slot);
  const content = head ? contentOf(await readDocument(head.id)) : (await startOf(slot)).draft;
  const { team, author, period } = slot;
  return {
    team: team.name,
    name: author.name,
    period,
    today: dayIn(team.timeZone),
    lines: linesOf(content),
    revision: head?.revision ?? 0,
    submitted: Boolean(head?.published),
  };
}

export type LinkedReport = NonNullable<Awaited<ReturnType<typeof openByLink>>>;

/** `revision` is the one that the form was filled from. Gives the new one. */
export async function saveByLink(form: {
  token: string;
  day: Day;
  lines: FieldLines;
  revision: number;
  submit: boolean;
}) {
  const slot = await slotBy(form.token, form.day);
  if (!slot)
    throw new Refusal(
      "链接已失效。请先复制你写的内容，再索取新的链接。",
      "This link no longer works. Copy your text, then ask for a new one.",
    );
  return db().$transaction(async (tx) =>
    changeDocumentIn(tx, await reportIn(tx, slot), async (document) => {
      if (document.revision - 1 !== form.revision)
        throw new Refusal(
          "这份周报刚在别处改过。请先复制你写的内容，再刷新页面。",
          "This report was just changed elsewhere. Copy your text, then reload the page.",
        );
      if (document.draft.items.length === 0) await prefill(document, slot);
      await writeEdits(document, changesToRead(contentOf(document), form.lines), slot.author.name);
      if (form.submit) await submit(document, slot, slot.author.name);
      return document.revision;
    }),
  );
}
