import { getT } from "@/lib/platform/language";
import { ButtonLink } from "./button";

/** The page that an address asks for. Pages count from 1. */
export const pageFrom = (asked: unknown): number => Math.max(1, Number.parseInt(String(asked), 10) || 1);

/** `query` is the rest of the address's search, which the links keep. */
export async function Pager({ page, pages, query }: { page: number; pages: number; query?: Record<string, string> }) {
  if (pages < 2) return null;
  const t = await getT();
  const hrefOf = (to: number) => `?${new URLSearchParams({ ...query, page: String(to) })}`;
  return (
    <nav aria-label={t("翻页", "Pages")} className="flex items-center justify-center gap-3 text-sm text-muted">
      {page > 1 && (
        <ButtonLink small href={hrefOf(page - 1)}>
          {t("上一页", "Previous")}
        </ButtonLink>
      )}
      {page} / {pages}
      {page < pages && (
        <ButtonLink small href={hrefOf(page + 1)}>
          {t("下一页", "Next")}
        </ButtonLink>
      )}
    </nav>
  );
}
