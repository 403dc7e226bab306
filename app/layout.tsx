import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { Providers } from "@/components/shell/providers";
import { currentLanguage } from "@/lib/platform/language";
import "./globals.css";

export const metadata: Metadata = { title: { default: "纪要 Jiyao", template: "%s · 纪要" }, icons: "/icon.svg" };

export default async function RootLayout({ children }: { children: ReactNode }) {
  const language = await currentLanguage();
  return (
    <html lang={language === "zh" ? "zh-CN" : "en"} data-theme={(await cookies()).get("theme")?.value}>
      <body className="antialiased">
        <Providers language={language}>{children}</Providers>
      </body>
    </html>
  );
}
