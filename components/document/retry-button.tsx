import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";

export function RetryButton({ onRetry }: { onRetry: () => void }) {
  const t = useT();
  return (
    <Button small onClick={onRetry}>
      {t("重试", "Retry")}
    </Button>
  );
}
