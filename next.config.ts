import type { NextConfig } from "next";

// The content security policy needs a nonce for each page, so it is in proxy.ts.
const HEADERS = {
  // Invitations and members' links hold their token in the address.
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  "X-Robots-Tag": "noindex",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
};

const config: NextConfig = {
  output: "standalone",
  // Otherwise a lock file in some parent folder moves the root, and the standalone server with it.
  outputFileTracingRoot: import.meta.dirname,
  // Without sharp, the build has no native code and runs on any platform.
  outputFileTracingExcludes: { "*": ["./node_modules/{sharp,@img}/**"] },
  images: { unoptimized: true },
  serverExternalPackages: ["graphile-worker", "imapflow", "nodemailer", "rate-limiter-flexible"],
  headers: async () => [
    { source: "/:path*", headers: Object.entries(HEADERS).map(([key, value]) => ({ key, value })) },
  ],
  poweredByHeader: false,
  agentRules: false,
  devIndicators: false,
  // `npm run typecheck` does this.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    agentUpgrade: false,
    // Loading every page first would delay a start and hold memory for pages that nobody opens.
    preloadEntriesOnStart: false,
    serverActions: { bodySizeLimit: "110mb" },
  },
};

export default config;
