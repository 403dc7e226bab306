import { Refusal } from "@/lib/language/phrase";
import { brokenRule, type ModelSettings, modelSettingsSchema, settingsFromEnv } from "@/lib/model/settings";
import { db } from "@/lib/platform/db";
import { currentSettings, savedSettings } from "./model";

/** The settings as a browser holds them. A null key stands for the one in use, which it never sees. */
export type ModelForm = Omit<ModelSettings, "apiKey"> & { apiKey: string | null };

export const isSetByVariables = (): boolean => settingsFromEnv(process.env) !== null;

export async function currentForm(): Promise<ModelForm | null> {
  const settings = await currentSettings();
  return settings && { ...settings, apiKey: settings.apiKey ? null : "" };
}

/** The saved key goes only to the address that it was given for. */
export async function settingsFrom(form: ModelForm): Promise<ModelSettings> {
  const { data, error } = modelSettingsSchema.safeParse({ ...form, apiKey: form.apiKey ?? "" });
  if (error) throw new Refusal(...brokenRule(error));
  const saved = form.apiKey === null ? await savedSettings() : null;
  return saved?.baseUrl === data.baseUrl ? { ...data, apiKey: saved.apiKey } : data;
}

export const instanceOwner = () =>
  db().user.findFirstOrThrow({ where: { ownsInstance: true }, select: { name: true, email: true } });
