import { connect } from "@/lib/model/connect";
import { type ModelSettings, modelSettingsSchema, settingsFromEnv } from "@/lib/model/settings";
import type { Model } from "@/lib/model/types";
import { db } from "@/lib/platform/db";
import { once } from "@/lib/platform/once";
import { seal, unseal } from "@/lib/platform/secrets";

const KEY = "model";

export async function savedSettings(): Promise<ModelSettings | null> {
  const row = await db().setting.findUnique({ where: { key: KEY } });
  return row && modelSettingsSchema.parse(JSON.parse(await unseal(String(row.value))));
}

export async function saveSettings(settings: ModelSettings | null): Promise<void> {
  const value = settings && (await seal(JSON.stringify(settings)));
  if (value) await db().setting.upsert({ where: { key: KEY }, create: { key: KEY, value }, update: { value } });
  else await db().setting.deleteMany({ where: { key: KEY } });
}

/** The variables win over the saved setting. Null means the built-in rules. */
export const currentSettings = async () => settingsFromEnv(process.env) ?? savedSettings();

/** One Model for the thread while the settings last, so that all runs share the provider's limits. */
export async function currentModel(): Promise<Model | null> {
  const settings = await currentSettings();
  if (!settings) return null;
  const held = once("model", (): { key?: string; model?: Model } => ({}));
  const key = JSON.stringify(settings);
  if (held.key !== key || !held.model) [held.key, held.model] = [key, connect(settings)];
  return held.model;
}
