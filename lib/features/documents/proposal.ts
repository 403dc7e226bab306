import { changeDocument, replaceDraft, writeProposal } from "./store";
import { keepVersion } from "./versions";

export const settleProposal = (id: string, accept: boolean, editor: string) =>
  changeDocument(id, async (document) => {
    if (accept && document.proposal) {
      await keepVersion(document, "regenerated", editor);
      await replaceDraft(document, document.proposal);
    }
    await writeProposal(document, null);
  });
