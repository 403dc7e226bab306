import { cookies } from "next/headers";
import NextAuth from "next-auth";
import { decode } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import { cache } from "react";
import { db } from "./db";
import { isPassword } from "./passwords";
import { keyFor } from "./secrets";

const COOKIE = "jiyao.session";
/** A token is taken for a little past its expiry, and by processes on other machines. */
const CLOCKS_DIFFER_MS = 3_600_000;

const secret = () => Buffer.from(keyFor("session")).toString("hex");

const auth = NextAuth(() => ({
  secret: secret(),
  cookies: { sessionToken: { name: COOKIE } },
  trustHost: true,
  session: { strategy: "jwt" },
  logger: { error: () => {} },
  providers: [
    Credentials({
      async authorize({ email, password }) {
        const user = await db().user.findUnique({ where: { email: String(email) } });
        const right = await isPassword(String(password), user?.passwordHash);
        return user && right ? { id: `${user.id}:${user.sessionVersion}` } : null;
      },
    }),
  ],
}));

/** The session that this request's cookie claims. Its id is the token's own, which is never issued again. */
async function claimedSession() {
  // Not by next-auth's `auth()`, which misses a cookie that this request's action has just set.
  const token = (await cookies()).get(COOKIE)?.value;
  const { sub, jti, exp } = (await decode({ token, secret: secret(), salt: COOKIE }).catch(() => null)) ?? {};
  const [userId, version] = sub?.split(":") ?? [];
  if (!userId || !jti || !exp) return null;
  return { id: jti, userId, version: Number(version), expiresAt: new Date(exp * 1000) };
}

type Claimed = Awaited<ReturnType<typeof claimedSession>>;

/** Ends a session for every copy of its cookie. */
async function end(session: Claimed): Promise<void> {
  if (!session || (await db().user.count({ where: { id: session.userId } })) === 0) return;
  const { id, userId, expiresAt } = session;
  await db().endedSession.createMany({ data: { id, userId, expiresAt }, skipDuplicates: true });
  await db().endedSession.deleteMany({ where: { expiresAt: { lt: new Date(Date.now() - CLOCKS_DIFFER_MS) } } });
}

/** A session whose cookie this replaces ends too, since nobody could sign out of it afterwards. */
export async function signIn(credentials: { email: string; password: string }): Promise<void> {
  const replaced = await claimedSession();
  await auth.signIn("credentials", { ...credentials, redirect: false });
  await end(replaced);
}

export async function signOut(): Promise<void> {
  await end(await claimedSession());
  await auth.signOut({ redirect: false });
}

/**
 * The query for this request's user, null with no session. It finds them for as long as the session holds,
 * so that signing out or changing the password takes effect at once.
 */
export async function signedIn() {
  const session = await claimedSession();
  return (
    session && { id: session.userId, sessionVersion: session.version, endedSessions: { none: { id: session.id } } }
  );
}

export const currentUser = cache(async () => {
  const where = await signedIn();
  return where && db().user.findUnique({ where, select: { id: true, name: true, email: true, ownsInstance: true } });
});

export type User = NonNullable<Awaited<ReturnType<typeof currentUser>>>;
