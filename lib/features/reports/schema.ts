import { z } from "zod";
import type { Day } from "@/lib/language/days";

export const daySchema = z.iso.date().refine((day) => day >= "2000" && day < "3000");

/** The day in a page's address, if it is one. */
export const askedDay = (asked: unknown): Day | undefined => daySchema.safeParse(asked).data;
