import { randomUUID } from "node:crypto";
import { cookies } from "next/headers";
import { AuthError } from "next-auth";
import { Refusal } from "@/lib/language/phrase";
import { signIn } from "@/lib/platform/auth";
import { db } from "@/lib/platform/db";
import { type Allowance, limitGuess } from "@/lib/platform/guesses";
import { readLink, signLink } from "@/lib/platform/links";
import { hashPassword, isPassword } from "@/lib/platform/passwords";
import { sha256 } from "@/lib/platform/secrets";

const BROWSER_DAYS = 365;

interface Credentials {
  email: string;
  password: string;
}

const markFor = (email: string) => `browser-${sha256(email).slice(0, 16)}`;

/** Signs in, and marks this browser as one that knew the account's password. */
export async function startSession({ email, password }: Credentials): Promise<void> {
  try {
    await signIn({ email, password });
  } catch (error) {
    const isWrong = error instanceof AuthError && error.type === "CredentialsSignin";
    throw isWrong ? new Refusal("邮箱或密码不对。", "Wrong email or password.") : error;
  }
  const mark = await signLink(`browser:${email}`, randomUUID(), BROWSER_DAYS);
  (await cookies()).set(markFor(email), mark, { httpOnly: true, sameSite: "lax", maxAge: BROWSER_DAYS * 86_400 });
}

/**
 * A marked browser has its own allowance, so no stranger can lock it out. All others share the account's.
 * Addresses play no part: a client can forge the forwarded header, and a whole office shares one.
 */
async function allowancesFor(email: string): Promise<Allowance[]> {
  const browser = await readLink(`browser:${email}`, (await cookies()).get(markFor(email))?.value ?? "");
  if (browser) return [["account", `browser:${browser}`]];
  return [
    ["account", `sign-in:${email}`],
    ["instance", "sign-in"],
  ];
}

export const attemptSignIn = async (credentials: Credentials) =>
  limitGuess(await allowancesFor(credentials.email), () => startSession(credentials));

/** Ends every session of the user, and starts a new one here. */
export async function changePassword(id: string, current: string, password: string): Promise<void> {
  const { email, passwordHash } = await db().user.findUniqueOrThrow({ where: { id } });
  await limitGuess([["account", `password:${id}`]], async () => {
    if (!(await isPassword(current, passwordHash)))
      throw new Refusal("当前密码不对。", "The current password is wrong.");
  });
  const data = { passwordHash: await hashPassword(password), sessionVersion: { increment: 1 } };
  await db().user.update({ where: { id }, data });
  await startSession({ email, password });
}
