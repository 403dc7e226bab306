"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { LanguageContext } from "@/components/ui/language";
import { Toaster } from "@/components/ui/toast";
import type { Language } from "@/lib/language/phrase";

// The server is often on the same machine or network, whatever the browser thinks of its connection.
const defaultOptions = {
  queries: { retry: false, refetchOnWindowFocus: false, networkMode: "always" },
  mutations: { networkMode: "always" },
} as const;

export function Providers({ language, children }: { language: Language; children: ReactNode }) {
  const [client] = useState(() => new QueryClient({ defaultOptions }));
  return (
    <LanguageContext value={language}>
      <QueryClientProvider client={client}>
        {children}
        <Toaster />
      </QueryClientProvider>
    </LanguageContext>
  );
}
