import { InboxRow } from "@/components/inbox/inbox-row";
import { listDeliveries } from "@/lib/features/deliveries/queries";
import type { InboxEntry } from "@/lib/features/inbox/queries";
import { getT } from "@/lib/platform/language";
import { Cause, DeliveryBadge, DeliveryButtons } from "./delivery-state";
import { MessagePreview } from "./message-preview";

/** A draft, or a message that failed or is in doubt, in the inbox. */
export async function DeliveryRow({ item }: { item: InboxEntry<{ id: string }> }) {
  const [t, [delivery]] = await Promise.all([getT(), listDeliveries(item.teamId, { id: item.data.id })]);
  if (!delivery) return <InboxRow item={item} />;
  return (
    <InboxRow item={item} actions={<DeliveryButtons delivery={delivery} />}>
      <Cause delivery={delivery} />
      <details>
        <summary className="mb-1 cursor-pointer text-xs text-muted">
          <span className="mr-2">{t("预览", "Preview")}</span>
          <DeliveryBadge state={delivery.state} />
        </summary>
        <MessagePreview message={delivery.message} />
      </details>
    </InboxRow>
  );
}
