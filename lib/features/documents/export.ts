import type { Content } from "@/lib/document/draft";
import { fileNameOf } from "@/lib/document/export/file-name";
import { toJson } from "@/lib/document/export/json";
import { toMarkdown } from "@/lib/document/export/markdown";
import { ANYONE, viewFor } from "@/lib/document/view";
import type { Viewer } from "@/lib/platform/permissions";
import { findDocument } from "./access";
import { visibleContent } from "./snapshot";

const OFFICE = "application/vnd.openxmlformats-officedocument";

const FORMATS = new Map<string, [type: string, write: (content: Content) => Promise<BodyInit>]>([
  ["md", ["text/markdown; charset=utf-8", async (content) => toMarkdown(content)]],
  ["json", ["application/json", async (content) => JSON.stringify(toJson(content), null, 2)]],
  [
    "docx",
    [
      `${OFFICE}.wordprocessingml.document`,
      async (content) => (await import("@/lib/document/export/word")).toWord(content),
    ],
  ],
  [
    "xlsx",
    [
      `${OFFICE}.spreadsheetml.sheet`,
      async (content) => (await import("@/lib/document/export/sheet")).toTaskSheet(content),
    ],
  ],
]);

/** A document as a file: the share version, unless all that the viewer may see is asked for. */
export async function exportDocument(viewer: Viewer, id: string, format: string, full: boolean) {
  const head = await findDocument(viewer, id);
  const [type, write] = FORMATS.get(format) ?? [];
  if (!head || !type || !write) return null;
  const visible = await visibleContent(viewer, head);
  const content = full ? visible : viewFor(ANYONE, visible);
  return { name: fileNameOf(content, format), type, body: await write(content) };
}
