import { cookies } from "next/headers";
import NextAuth from "next-auth";
import { decode } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import { cache } from "react";
import { db } from "./db";
import { isPassword } from "./passwords";
import { keyFor } from "./secrets";

const COOKIE = "jiyao.session";

const secret = () => Buffer.from(keyFor("session")).toString("hex");

export const { signIn, signOut } = NextAuth(() => ({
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

/** Read from the database on every request, so that a changed password ends other sessions at once. */
export const currentUser = cache(async () => {
  // Not by next-auth's `auth()`, which misses a cookie that this request's action has just set.
  const token = (await cookies()).get(COOKIE)?.value;
  const session = await decode({ token, secret: secret(), salt: COOKIE }).catch(() => null);
  const [id, version] = session?.sub?.split(":") ?? [];
  if (!id) return null;
  return db().user.findUnique({
    where: { id, sessionVersion: Number(version) },
    select: { id: true, name: true, email: true, ownsInstance: true },
  });
});

export type User = NonNullable<Awaited<ReturnType<typeof currentUser>>>;
