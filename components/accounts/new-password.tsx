import { Input } from "@/components/ui/form";
import { useT } from "@/components/ui/language";

export const NewPassword = ({ label }: { label: string }) => (
  <Input
    label={label}
    hint={useT()("至少 8 位。", "At least 8 characters.")}
    name="password"
    type="password"
    autoComplete="new-password"
    required
  />
);
