import { isHealthy } from "@/lib/platform/health";

export const dynamic = "force-dynamic";

export async function GET() {
  const ok = await isHealthy();
  return Response.json({ ok }, { status: ok ? 200 : 503 });
}
