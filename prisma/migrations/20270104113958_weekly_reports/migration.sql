-- CreateEnum
CREATE TYPE "BitableState" AS ENUM ('queued', 'written', 'failed', 'unknown');

-- CreateTable
CREATE TABLE "Report" (
    "id" TEXT NOT NULL,
    "firstDay" DATE NOT NULL,
    "lastDay" DATE NOT NULL,
    "requests" TEXT[],
    "material" JSONB NOT NULL DEFAULT '[]',
    "groupName" TEXT NOT NULL DEFAULT '',
    "invalidAt" TIMESTAMPTZ,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WorkNote" (
    "id" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "WorkNote_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FridayBrief" (
    "memberId" TEXT NOT NULL,
    "draftedWeek" DATE,

    CONSTRAINT "FridayBrief_pkey" PRIMARY KEY ("memberId")
);

-- CreateTable
CREATE TABLE "Bitable" (
    "teamId" TEXT NOT NULL,
    "appId" TEXT NOT NULL,
    "appSecret" TEXT NOT NULL,
    "url" TEXT NOT NULL,

    CONSTRAINT "Bitable_pkey" PRIMARY KEY ("teamId")
);

-- CreateTable
CREATE TABLE "BitableRecord" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "week" DATE NOT NULL,
    "state" "BitableState" NOT NULL DEFAULT 'queued',
    "row" JSONB NOT NULL,
    "attempt" JSONB,
    "recordId" TEXT,
    "cause" JSONB,

    CONSTRAINT "BitableRecord_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "WorkNote_memberId_day_idx" ON "WorkNote"("memberId", "day");

-- CreateIndex
CREATE UNIQUE INDEX "BitableRecord_memberId_week_key" ON "BitableRecord"("memberId", "week");

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_id_fkey" FOREIGN KEY ("id") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WorkNote" ADD CONSTRAINT "WorkNote_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FridayBrief" ADD CONSTRAINT "FridayBrief_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Bitable" ADD CONSTRAINT "Bitable_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BitableRecord" ADD CONSTRAINT "BitableRecord_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Bitable"("teamId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BitableRecord" ADD CONSTRAINT "BitableRecord_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;
