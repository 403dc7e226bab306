import { type NextRequest, NextResponse } from "next/server";

function policyWith(nonce: string): string {
  // React rebuilds server stacks with eval, in development only.
  const evaluation = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  return [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${evaluation}`,
    // Menus are placed, and printed documents styled, by style attributes, which no nonce covers.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** Sets the content security policy. Next finds the nonce in the request's copy, and puts it on its scripts. */
export function proxy(request: NextRequest) {
  const policy = policyWith(btoa(crypto.randomUUID()));
  const headers = new Headers(request.headers);
  headers.set("content-security-policy", policy);
  return NextResponse.next({ request: { headers }, headers: { "content-security-policy": policy } });
}

// Actions go around it: they return no page, and Next would hold their uploads in memory and cut them at 10 MB.
export const config = {
  matcher: [{ source: "/((?!_next/static/).*)", missing: [{ type: "header", key: "next-action" }] }],
};
