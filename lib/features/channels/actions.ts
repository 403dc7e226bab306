"use server";

import { z } from "zod";
import { GROUP_CHANNELS } from "@/lib/channels/message";
import { robotSchema, serverSchema, smtpSchema } from "@/lib/channels/settings";
import { teamAction } from "@/lib/platform/action";
import { removeChannel, saveRobot, saveRoutine, saveServer } from "./mutations";
import { tryChannel } from "./try";

const kindSchema = z.enum([...GROUP_CHANNELS, "mail", "imap"]);

export const saveServerAction = teamAction(
  "manage",
  z.discriminatedUnion("kind", [
    smtpSchema.extend({ kind: z.literal("mail") }),
    serverSchema.extend({ kind: z.literal("imap") }),
  ]),
  (viewer, { kind, ...settings }) => saveServer(viewer, kind, settings),
);

export const saveRobotAction = teamAction(
  "manage",
  robotSchema.extend({ kind: z.enum(GROUP_CHANNELS) }),
  (viewer, { kind, ...settings }) => saveRobot(viewer, kind, settings),
);

export const removeChannelAction = teamAction("manage", kindSchema, removeChannel);

export const tryChannelAction = teamAction("manage", kindSchema, tryChannel);

export const sendOnPublishAction = teamAction("manage", z.boolean(), (viewer, sendOnPublish) =>
  saveRoutine(viewer, { sendOnPublish }),
);
