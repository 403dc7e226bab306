import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { GROUP_CHANNELS, type GroupChannel, type Message, type Outgoing } from "@/lib/channels/message";
import { SendError, type SendFault } from "@/lib/channels/sender";
import type { Phrase } from "@/lib/language/phrase";
import { db, fromColumn } from "@/lib/platform/db";
import { env } from "@/lib/platform/env";
import type { Delivery } from "@/lib/platform/generated/client";
import { signLink } from "@/lib/platform/links";
import { causeOf } from "@/lib/platform/log";
import { defineJob } from "@/lib/platform/queue";
import { groupSender, personSender } from "../channels/senders";
import { obstacleTo } from "./obstacle";
import { DELIVER_JOB, type Move, moveDeliveries } from "./state";

/** The third wait outlasts DingTalk's ten-minute block. */
const BACK_OFF_SECONDS = [5, 60, 660, 3600];

const INTERRUPTED: Phrase = [
  "发送途中服务中断，对方可能已经收到。请先确认，再决定是否重发。",
  "The app stopped while sending, so it may have arrived. Check before you send it again.",
];

const move = (...args: [where: Parameters<typeof moveDeliveries>[1], Move]) =>
  db().$transaction((tx) => moveDeliveries(tx, ...args));

async function outgoingOf({ message, memberId }: Delivery): Promise<Outgoing> {
  const { link, ...rest } = fromColumn<Message>(message);
  const address = env().JIYAO_PUBLIC_URL;
  if (!link || !address || (link.signed && !memberId)) return rest;
  const token = link.signed && memberId ? await signLink(link.signed.purpose, memberId, link.signed.days) : "";
  return { ...rest, link: { label: link.label, url: address + link.path + token } };
}

async function senderOf({ id, teamId, channel, memberId }: Delivery) {
  if (!memberId) return groupSender(teamId, channel as GroupChannel);
  const member = await db().member.findUniqueOrThrow({ where: { id: memberId }, include: { team: true } });
  return personSender(member.team, id, member);
}

function afterFault(fault: SendFault, cause: Phrase, { attempts }: Delivery): Move {
  const wait = BACK_OFF_SECONDS[attempts];
  if (fault === "unknown") return { state: "unknown", cause };
  if (fault === "refused" || wait === undefined) return { state: "failed", cause };
  return { state: "queued", cause, attempts: attempts + 1, dueAt: new Date(Date.now() + wait * 1000) };
}

/** Sends one post or mail. The row says `sending` only while it may be arriving, so a crash leaves at most one in doubt. */
async function attempt(delivery: Delivery): Promise<void> {
  const { id, partsSent } = delivery;
  const obstacle = await obstacleTo(db(), delivery);
  if (obstacle) return void (await move({ id, state: "queued" }, { state: "skipped", cause: obstacle }));
  let [left, gapMs] = [false, 0];
  const leaving = async () => {
    left = (await move({ id, state: "queued", partsSent }, { state: "sending" })).length > 0;
    if (!left) throw new SendError("refused", "消息已被撤下。", "The message was withdrawn.");
  };
  const send = async (): Promise<Move> => {
    const sender = await senderOf(delivery);
    gapMs = sender.gapMs;
    const next = await sender.send(await outgoingOf(delivery), partsSent, leaving);
    return next === null ? { state: "sent", sentAt: new Date() } : { state: "queued", partsSent: next, attempts: 0 };
  };
  const outcome = await send().catch((error) => {
    const fault = error instanceof SendError ? error.fault : left ? "unknown" : "temporary";
    return afterFault(fault, causeOf("delivery", error), delivery);
  });
  await move(left ? { id } : { id, state: "queued", partsSent }, outcome);
  await sleep(gapMs);
}

/** A recipient's messages go in order, so a correction never overtakes what it corrects. */
async function nextDue(teamId: string, channel: string): Promise<Delivery | null> {
  const [next] = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT DISTINCT ON ("memberId") id, serial, "dueAt" FROM "Delivery"
      WHERE "teamId" = ${teamId} AND channel::text = ${channel} AND state = 'queued' ORDER BY "memberId", serial
    ) AS heads WHERE "dueAt" <= now() ORDER BY serial LIMIT 1`;
  return next ? db().delivery.findUnique({ where: next }) : null;
}

/** One runs at a time for a team's channel, so whatever it finds `sending` was left by a process that died. */
export const deliverJob = defineJob(
  DELIVER_JOB,
  z.object({ teamId: z.string(), channel: z.enum(["mail", ...GROUP_CHANNELS]) }),
  async ({ teamId, channel }) => {
    await move({ teamId, channel, state: "sending" }, { state: "unknown", cause: INTERRUPTED });
    for (let due = await nextDue(teamId, channel); due; due = await nextDue(teamId, channel)) await attempt(due);
  },
);
