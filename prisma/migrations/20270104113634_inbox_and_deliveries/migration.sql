-- CreateEnum
CREATE TYPE "ChannelKind" AS ENUM ('mail', 'feishu', 'wecom', 'dingtalk', 'imap');

-- CreateEnum
CREATE TYPE "DeliveryState" AS ENUM ('draft', 'queued', 'sending', 'sent', 'failed', 'skipped', 'unknown');

-- CreateTable
CREATE TABLE "InboxItem" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "title" JSONB NOT NULL,
    "link" TEXT,
    "data" JSONB NOT NULL DEFAULT '{}',
    "documentId" TEXT,
    "createdAt" TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "resolvedAt" TIMESTAMPTZ,

    CONSTRAINT "InboxItem_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Channel" (
    "teamId" TEXT NOT NULL,
    "kind" "ChannelKind" NOT NULL,
    "settings" TEXT NOT NULL,
    "trusted" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Channel_pkey" PRIMARY KEY ("teamId","kind")
);

-- CreateTable
CREATE TABLE "Routine" (
    "teamId" TEXT NOT NULL,
    "sendOnPublish" BOOLEAN NOT NULL DEFAULT false,
    "statusWeekdays" INTEGER[],
    "statusHour" INTEGER NOT NULL DEFAULT 9,
    "statusRanOn" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "Routine_pkey" PRIMARY KEY ("teamId")
);

-- CreateTable
CREATE TABLE "Delivery" (
    "id" TEXT NOT NULL,
    "serial" SERIAL NOT NULL,
    "teamId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "channel" "ChannelKind" NOT NULL,
    "memberId" TEXT,
    "documentId" TEXT,
    "message" JSONB NOT NULL,
    "tells" JSONB,
    "state" "DeliveryState" NOT NULL,
    "cause" JSONB,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "partsSent" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "createdAt" TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "sentAt" TIMESTAMPTZ,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "InboxItem_teamId_resolvedAt_idx" ON "InboxItem"("teamId", "resolvedAt");

-- CreateIndex
CREATE INDEX "InboxItem_documentId_idx" ON "InboxItem"("documentId");

-- CreateIndex
CREATE UNIQUE INDEX "InboxItem_teamId_key_key" ON "InboxItem"("teamId", "key");

-- CreateIndex
CREATE INDEX "Delivery_teamId_channel_state_idx" ON "Delivery"("teamId", "channel", "state");

-- CreateIndex
CREATE INDEX "Delivery_documentId_idx" ON "Delivery"("documentId");

-- CreateIndex
CREATE UNIQUE INDEX "Delivery_teamId_key_key" ON "Delivery"("teamId", "key");

-- AddForeignKey
ALTER TABLE "InboxItem" ADD CONSTRAINT "InboxItem_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "InboxItem" ADD CONSTRAINT "InboxItem_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Channel" ADD CONSTRAINT "Channel_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Routine" ADD CONSTRAINT "Routine_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;
