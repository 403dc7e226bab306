import { unstable_rethrow } from "next/navigation";
import type { z } from "zod";
import { Refusal } from "@/lib/language/phrase";
import { currentUser, type User } from "./auth";
import { causeOf } from "./log";
import { can, type Permission, refuseAccess, type Viewer } from "./permissions";
import type { Result } from "./result";
import { currentViewer } from "./viewer";

function parse<S extends z.ZodType>(schema: S, input: unknown): z.output<S> {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const field = error.issues[0]?.path.join(".");
  throw new Refusal(`填写有误，请检查：${field}`, `Please check ${field}: ${error.issues[0]?.message}`);
}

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
    settle(() => handler(parse(schema, input)));

export const userAction =
  <S extends z.ZodType, T>(schema: S, handler: (user: User, input: z.output<S>) => Promise<T>) =>
  async (input: z.input<S>) =>
    settle(async () => handler(await signedInUser(), parse(schema, input)));

/** The handler must still put `viewer.team.id` in every query. */
export const teamAction =
  <S extends z.ZodType, T>(
    permission: Permission,
    schema: S,
    handler: (viewer: Viewer, input: z.output<S>) => Promise<T>,
  ) =>
  async (teamId: string, input: z.input<S>) =>
    settle(async () => {
      await signedInUser();
      const viewer = await currentViewer(String(teamId));
      return viewer && can(viewer, permission) ? handler(viewer, parse(schema, input)) : refuseAccess();
    });
