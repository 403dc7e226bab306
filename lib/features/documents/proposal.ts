import type { Draft } from "@/lib/document/draft";
import { EMPTY_COLUMN, toColumn } from "@/lib/platform/db";
import { changeDocument, type Locked, replaceDraft } from "./store";
import { keepVersion } from "./versions";

export async function writeProposal({ tx, id, revision }: Locked, proposal: Draft | null): Promise<void> {
  const data = { proposal: proposal ? toColumn(proposal) : EMPTY_COLUMN, draftRevision: revision };
  await tx.document.update({ where: { id }, data, select: { id: true } });
}

export const settleProposal = (id: string, accept: boolean, editor: string) =>
  changeDocument(id, async (document) => {
    if (accept && document.proposal) {
      await keepVersion(document, "regenerated", editor);
      await replaceDraft(document, document.proposal);
    }
    await writeProposal(document, null);
  });
