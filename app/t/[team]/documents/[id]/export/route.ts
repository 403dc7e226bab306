import { create } from "content-disposition";
import type { NextRequest } from "next/server";
import { exportDocument } from "@/lib/features/documents/export";
import { currentViewer } from "@/lib/platform/viewer";

export async function GET({ nextUrl }: NextRequest, { params }: { params: Promise<{ team: string; id: string }> }) {
  const { team, id } = await params;
  const query = nextUrl.searchParams;
  const viewer = await currentViewer(team);
  const file = viewer && (await exportDocument(viewer, id, query.get("format") ?? "md", query.has("full")));
  if (!file) return new Response(null, { status: 404 });
  return new Response(file.body, {
    headers: {
      "content-type": file.type,
      "content-disposition": create(file.name),
      "cache-control": "private, no-store",
    },
  });
}
