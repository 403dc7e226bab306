import { Checkbox, Input, Select } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import type { ModelForm } from "@/lib/features/engine/form";
import { PRESET_IDS, PRESETS, type PresetId } from "@/lib/model/presets";

export function formFor(preset: PresetId): ModelForm {
  const { baseUrl, model, concurrency, contextTokens } = PRESETS[preset];
  return { preset, baseUrl, model, concurrency, contextTokens, apiKey: "", vision: false, check: true };
}

export function ModelFields({ form, onChange }: { form: ModelForm; onChange: (change: Partial<ModelForm>) => void }) {
  const t = useT();
  const keyless = PRESETS[form.preset].local ? t("本地模型通常不需要", "A local model seldom needs one") : "";
  return (
    <>
      <Select
        label={t("服务商", "Provider")}
        value={form.preset}
        onChange={({ target }) => onChange(formFor(target.value as PresetId))}
      >
        {PRESET_IDS.map((id) => (
          <option key={id} value={id}>
            {t(...PRESETS[id].label)}
          </option>
        ))}
      </Select>
      <Input
        label={t("模型名称", "Model name")}
        value={form.model}
        onChange={({ target }) => onChange({ model: target.value })}
      />
      <Input
        label={t("接口地址", "Endpoint")}
        placeholder="https://example.com/v1"
        inputMode="url"
        value={form.baseUrl}
        onChange={({ target }) => onChange({ baseUrl: target.value, apiKey: form.apiKey ?? "" })}
      />
      <Input
        label={t("API 密钥", "API key")}
        hint={t(
          "加密保存，不再显示。更换地址后须重新填写。",
          "Stored encrypted and never shown. A new address needs it again.",
        )}
        type="password"
        autoComplete="new-password"
        placeholder={form.apiKey === null ? t("已保存", "Saved") : keyless}
        value={form.apiKey ?? ""}
        onChange={({ target }) => onChange({ apiKey: target.value })}
      />
      <Input
        label={t("并发数", "Calls at once")}
        hint={t("越大越快，但不要超过服务商的限制。", "More is faster, up to the provider's limit.")}
        type="number"
        value={form.concurrency || ""}
        onChange={({ target }) => onChange({ concurrency: Number(target.value) })}
      />
      <Input
        label={t("上下文长度", "Context length")}
        hint={t("以 token 计，须与服务实际允许的一致。", "In tokens, as the server really allows.")}
        type="number"
        value={form.contextTokens || ""}
        onChange={({ target }) => onChange({ contextTokens: Number(target.value) })}
      />
      <Checkbox
        label={t("能识别图片（用于读取截图）", "It reads images (for screenshots)")}
        checked={form.vision}
        onChange={({ target }) => onChange({ vision: target.checked })}
      />
      <Checkbox
        label={t("写完后对照原文再核对一遍", "Check the finished minutes against the source")}
        checked={form.check}
        onChange={({ target }) => onChange({ check: target.checked })}
      />
    </>
  );
}
