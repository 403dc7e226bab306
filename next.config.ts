import type { NextConfig } from "next";

const config: NextConfig = {
  output: "standalone",
  // Otherwise a lock file in some parent folder moves the root, and the standalone server with it.
  outputFileTracingRoot: import.meta.dirname,
  // Without sharp, the build has no native code and runs on any platform.
  outputFileTracingExcludes: { "*": ["./node_modules/{sharp,@img}/**"] },
  images: { unoptimized: true },
  serverExternalPackages: ["graphile-worker", "imapflow", "nodemailer"],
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
    // A longer body is cut without a word on its way through proxy.ts.
    proxyClientMaxBodySize: "110mb",
  },
};

export default config;
