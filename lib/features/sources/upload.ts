import { z } from "zod";
import type { InputFile } from "@/lib/sources/types";
import { textSchema } from "../documents/schema";

/** Names travel beside the files, since a browser drops a file's folders. */
export const uploadSchema = z.array(z.object({ name: textSchema(1000), file: z.instanceof(Blob) }));

export type Upload = z.output<typeof uploadSchema>;

export const filesOf = (upload: Upload): Promise<InputFile[]> =>
  Promise.all(upload.map(async ({ name, file }) => ({ name, bytes: new Uint8Array(await file.arrayBuffer()) })));
