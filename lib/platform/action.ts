import { unstable_rethrow } from "next/navigation";
import type { z } from "zod";
import { Refusal } from "@/lib/language/phrase";
import { currentUser, type User } from "./auth";
import { parseInput } from "./input";
import { causeOf } from "./log";
import { can, type Permission, refuseAccess, type Viewer } from "./permissions";
import type { Result } from "./result";
import { currentViewer } from "./viewer";

async function settle<T>(work: () => Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    unstable_rethrow(error);
    return { ok: false, error: causeOf("action", error) };
  }
}

async function signedInUser(): Promise<User> {
  const user = await currentUser();
  if (!user) throw new Refusal("登录已失效，请重新登录。", "You are signed out. Please sign in again.");
  return user;
}

/** For callers with no account: the handler checks their password or token. */
export const publicAction =
  <S extends z.ZodType, T>(schema: S, handler: (input: z.output<S>) => Promise<T>) =>
  async (input: z.input<S>) =>
    settle(() => handler(parseInput(schema, input)));

export const userAction =
  <S extends z.ZodType, T>(schema: S, handler: (user: User, input: z.output<S>) => Promise<T>) =>
  async (input: z.input<S>) =>
    settle(async () => handler(await signedInUser(), parseInput(schema, input)));

/** For the settings of the whole instance, which only its first account may touch. */
export const instanceAction =
  <S extends z.ZodType, T>(schema: S, handler: (input: z.output<S>) => Promise<T>) =>
  async (input: z.input<S>) =>
    settle(async () => ((await signedInUser()).ownsInstance ? handler(parseInput(schema, input)) : refuseAccess()));

/** The handler must still put `viewer.team.id` in every query. */
export const teamAction =
  <S extends z.ZodType, T>(
    permission: Permission,
    schema: S,
    handler: (viewer: Viewer, input: z.output<S>) => Promise<T>,
  ) =>
  async (teamId: string, input: z.input<S>) =>
    settle(async () => {
      const viewer = await currentViewer(String(teamId));
      if (!viewer) await signedInUser();
      return viewer && can(viewer, permission) ? handler(viewer, parseInput(schema, input)) : refuseAccess();
    });
