"use server";

import { AuthError } from "next-auth";
import { z } from "zod";
import { Refusal } from "@/lib/language/phrase";
import { publicAction } from "@/lib/platform/action";
import { signIn, signOut } from "@/lib/platform/auth";
import { currentLanguage } from "@/lib/platform/language";
import { MIN_PASSWORD_LENGTH } from "@/lib/platform/passwords";
import { nameSchema, timeZoneSchema } from "../teams/schema";
import { join } from "./join";

const email = z.string().trim().toLowerCase().pipe(z.email());

async function startSession(credentials: { email: string; password: string }): Promise<void> {
  try {
    await signIn("credentials", { email: credentials.email, password: credentials.password, redirect: false });
  } catch (error) {
    throw error instanceof AuthError ? new Refusal("邮箱或密码不对。", "Wrong email or password.") : error;
  }
}

export const signInAction = publicAction(z.object({ email, password: z.string().max(200) }), startSession);

export const signOutAction = publicAction(z.object({}), async () => void (await signOut({ redirect: false })));

export const joinAction = publicAction(
  z.object({
    token: z.string(),
    name: nameSchema,
    email,
    password: z.string().min(MIN_PASSWORD_LENGTH).max(200),
    team: z.object({ name: nameSchema, timeZone: timeZoneSchema }).optional(),
  }),
  async (joining) => {
    const teamId = await join(joining, await currentLanguage());
    await startSession(joining);
    return teamId;
  },
);
