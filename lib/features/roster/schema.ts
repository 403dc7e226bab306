import { z } from "zod";
import { BAD_EMAIL, explained } from "@/lib/platform/input";
import { lineSchema } from "../teams/schema";

export const detailsSchema = z
  .object({
    role: lineSchema,
    email: explained(lineSchema.pipe(z.email().or(z.literal(""))), ...BAD_EMAIL),
    feishuId: lineSchema,
    aliases: z
      .array(lineSchema)
      .max(50)
      .transform((aliases) => [...new Set(aliases.filter(Boolean))]),
    owesReport: z.boolean(),
  })
  .partial();

export type Details = z.output<typeof detailsSchema>;
