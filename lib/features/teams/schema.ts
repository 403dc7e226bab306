import { z } from "zod";
import { dayIn } from "@/lib/language/days";

export const nameSchema = z.string().trim().min(1).max(100);

export const timeZoneSchema = z.string().refine((zone) => {
  try {
    return Boolean(dayIn(zone));
  } catch {
    return false;
  }
}, "Not a time zone");
