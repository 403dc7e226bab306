"use server";

import { z } from "zod";
import { publicAction, teamAction, userAction } from "@/lib/platform/action";
import { signOut } from "@/lib/platform/auth";
import { env } from "@/lib/platform/env";
import { explained } from "@/lib/platform/input";
import { currentLanguage } from "@/lib/platform/language";
import { MIN_PASSWORD_LENGTH } from "@/lib/platform/passwords";
import { idSchema } from "../documents/schema";
import { nameSchema, timeZoneSchema } from "../teams/schema";
import { invite, revokeInvite } from "./invites";
import { acceptInvite, join } from "./join";
import { linkAccount, removeAccount, setRole } from "./people";
import { ROLES } from "./roles";
import { attemptSignIn, changePassword, startSession } from "./session";

const email = z.string().trim().toLowerCase().max(254).pipe(z.email());
const password = z.string().max(200);
const newPassword = explained(
  password.min(MIN_PASSWORD_LENGTH),
  `密码须有 ${MIN_PASSWORD_LENGTH} 到 200 个字符。`,
  `A password must have ${MIN_PASSWORD_LENGTH} to 200 characters.`,
);
const [role, memberId] = [z.enum(ROLES), z.string().min(1).nullable()];
const account = z.object({ userId: z.string() });

export const signInAction = publicAction(z.object({ email, password }), attemptSignIn);

export const signOutAction = publicAction(z.object({}), signOut);

export const joinAction = publicAction(
  z.object({
    token: z.string(),
    name: nameSchema,
    email,
    password: newPassword,
    team: z.object({ name: nameSchema, timeZone: timeZoneSchema }).optional(),
  }),
  async (joining) => {
    const teamId = await join(joining, await currentLanguage());
    await startSession(joining);
    return teamId;
  },
);

export const acceptInviteAction = userAction(z.object({ token: z.string() }), (user, { token }) =>
  acceptInvite(user, token),
);

export const changePasswordAction = userAction(z.object({ current: password, password: newPassword }), (user, input) =>
  changePassword(user.id, input.current, input.password),
);

/** Without a public address the link is relative, for the browser to complete. */
export const inviteAction = teamAction(
  "manage",
  z.object({ role, memberId }),
  async (viewer, terms) => `${env().JIYAO_PUBLIC_URL ?? ""}/join/${await invite(viewer, terms)}`,
);

export const revokeInviteAction = teamAction("manage", idSchema, (viewer, { id }) => revokeInvite(viewer, id));

export const setRoleAction = teamAction("manage", account.extend({ role }), (viewer, input) =>
  setRole(viewer, input.userId, input.role),
);

export const linkAccountAction = teamAction("manage", account.extend({ memberId }), (viewer, input) =>
  linkAccount(viewer, input.userId, input.memberId),
);

export const removeAccountAction = teamAction("manage", account.extend({ fromRoster: z.boolean() }), (viewer, input) =>
  removeAccount(viewer, input.userId, input.fromRoster),
);

export const leaveTeamAction = teamAction("read", z.object({}), (viewer) =>
  removeAccount(viewer, viewer.userId, false),
);
