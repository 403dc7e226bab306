"use client";

import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { isRefusal, type Phrase } from "@/lib/language/phrase";
import { type Result, unwrap } from "@/lib/platform/result";
import { useT } from "./language";
import { useTeam } from "./team";
import { toast } from "./toast";

type TeamAction<I, T> = (teamId: string, input: I) => Promise<Result<T>>;

interface Options<I, T> {
  onSuccess?: (value: T, input: I) => unknown;
  /** The caller shows `problem` itself, so there is no toast. */
  inline?: boolean;
}

export const phraseOf = (error: unknown): Phrase =>
  isRefusal(error)
    ? error.phrase
    : ["连不上服务器，请检查网络后重试。", "The server can't be reached. Check the network."];

/** A server action as a mutation, whose failure is always shown. */
export function useCall<I, T>(action: (input: I) => Promise<Result<T>>, { onSuccess, inline }: Options<I, T> = {}) {
  const t = useT();
  const mutation = useMutation({
    mutationFn: (input: I) => unwrap(action(input)),
    onSuccess: (value, input) => onSuccess?.(value, input),
    onError: (error) => inline || toast(t(...phraseOf(error))),
  });
  return { ...mutation, problem: mutation.error && t(...phraseOf(mutation.error)) };
}

/** The same, for an action of the current team. */
export function useAction<I, T>(action: TeamAction<I, T>, options?: Options<I, T>) {
  const { id } = useTeam();
  return useCall((input: I) => action(id, input), options);
}

/** A team's action as a query. Its key starts with `name`, and it loads again whenever `stamp` changes. */
export function useLoad<I, T>(name: string, action: TeamAction<I, T>, input: I, stamp?: unknown) {
  const [t, { id }] = [useT(), useTeam()];
  const query = useQuery({
    queryKey: [name, id, input, stamp],
    queryFn: () => unwrap(action(id, input)),
    placeholderData: keepPreviousData,
  });
  return { ...query, problem: query.error && t(...phraseOf(query.error)) };
}
