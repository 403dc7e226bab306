"use client";

import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { useAction } from "@/components/ui/use-action";
import { openSampleAction } from "@/lib/features/meetings/actions";

export function SampleButton() {
  const [t, router] = [useT(), useRouter()];
  const sample = useAction(openSampleAction, { onSuccess: (path) => router.push(path) });
  return (
    <Button disabled={sample.isPending} onClick={() => sample.mutate({})}>
      {t("试用示例周", "Try the sample week")}
    </Button>
  );
}
