import { useT } from "@/components/ui/language";
import { ROLE_WORDS, ROLES } from "@/lib/features/accounts/roles";

/** A line of the roster, and whether an account has it. */
export interface Line {
  id: string;
  name: string;
  taken: boolean;
}

export const roleFrom = (value: string) => ROLES.find((role) => role === value) ?? "member";

export function RoleOptions() {
  const t = useT();
  return ROLES.map((role) => (
    <option key={role} value={role}>
      {t(...ROLE_WORDS[role])}
    </option>
  ));
}

export function LineOptions({ lines, own }: { lines: Line[]; own?: string | null }) {
  const t = useT();
  return (
    <>
      <option value="">{t("不关联", "Not linked")}</option>
      {lines
        .filter(({ id, taken }) => !taken || id === own)
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
    </>
  );
}
