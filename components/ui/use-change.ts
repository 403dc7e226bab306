"use client";

import { useRouter } from "next/navigation";
import { useAction } from "./use-action";

/** A team's action, after which the page shows what the server now holds. */
export const useChange: typeof useAction = (action, options) => {
  const router = useRouter();
  return useAction(action, {
    ...options,
    onSuccess: (value, input) => {
      router.refresh();
      return options?.onSuccess?.(value, input);
    },
  });
};
