import { notFound } from "next/navigation";
import { requireViewer } from "@/lib/platform/viewer";
import { rosterOf } from "../roster/queries";
import { readSnapshot } from "./snapshot";

/** What any document's page starts from. */
export async function loadDocumentPage(params: Promise<{ team: string; id: string }>) {
  const { team, id } = await params;
  const viewer = await requireViewer(team, "read");
  const [initial, roster] = await Promise.all([readSnapshot(viewer, id), rosterOf(team)]);
  return { viewer, initial: initial ?? notFound(), roster: roster.map(({ name }) => name) };
}
