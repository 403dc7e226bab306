import NextAuth from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { cache } from "react";
import { db } from "./db";
import { isPassword } from "./passwords";
import { keyFor } from "./secrets";

export const { auth, signIn, signOut } = NextAuth(() => ({
  secret: Buffer.from(keyFor("session")).toString("hex"),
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
  callbacks: { session: ({ session, token }) => ({ ...session, user: { id: token.sub } }) },
}));

/** Read from the database on every request, so that a changed password ends other sessions at once. */
export const currentUser = cache(async () => {
  const [id, version] = (await auth())?.user?.id?.split(":") ?? [];
  if (!id) return null;
  return db().user.findUnique({
    where: { id, sessionVersion: Number(version) },
    select: { id: true, name: true, email: true, ownsInstance: true },
  });
});

export type User = NonNullable<Awaited<ReturnType<typeof currentUser>>>;
