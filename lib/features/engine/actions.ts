"use server";

import { z } from "zod";
import { Refusal } from "@/lib/language/phrase";
import { probe } from "@/lib/model/probe";
import { settingsFromEnv } from "@/lib/model/settings";
import { instanceAction } from "@/lib/platform/action";
import { type ModelForm, settingsFrom } from "./form";
import { saveSettings } from "./model";

// `settingsFrom` checks each field, and has words for each.
const formSchema = z.custom<ModelForm>((form) => typeof form === "object" && form !== null);

/** Null goes back to the built-in rules. */
export const saveModelAction = instanceAction(formSchema.nullable(), async (form) =>
  saveSettings(form && (await settingsFrom(form))),
);

/** Gives the milliseconds that an answer took. */
export const testModelAction = instanceAction(formSchema, async (form) => {
  const result = await probe(settingsFromEnv(process.env) ?? (await settingsFrom(form)));
  if (!result.ok) throw new Refusal(...result.cause);
  return result.ms;
});
