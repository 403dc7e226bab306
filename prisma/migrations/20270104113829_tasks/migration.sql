-- CreateEnum
CREATE TYPE "TaskState" AS ENUM ('pending', 'clarifying', 'in_progress', 'waiting', 'blocked', 'done', 'cancelled');

-- CreateEnum
CREATE TYPE "TaskCause" AS ENUM ('meeting', 'person', 'link', 'mail', 'secretary', 'merge');

-- CreateTable
CREATE TABLE "Task" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "parentId" TEXT,
    "mergedIntoId" TEXT,
    "present" BOOLEAN NOT NULL DEFAULT false,
    "state" "TaskState" NOT NULL DEFAULT 'pending',
    "title" TEXT NOT NULL DEFAULT '',
    "goal" TEXT NOT NULL DEFAULT '',
    "owners" TEXT[],
    "priority" TEXT,
    "due" DATE,
    "postponed" INTEGER NOT NULL DEFAULT 0,
    "openedOn" DATE NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "changedOn" DATE NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Task_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TaskEvent" (
    "id" SERIAL NOT NULL,
    "taskId" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "at" TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "cause" "TaskCause" NOT NULL,
    "actor" TEXT NOT NULL,
    "opens" BOOLEAN NOT NULL DEFAULT false,
    "change" JSONB NOT NULL,
    "review" JSONB,
    "note" TEXT NOT NULL DEFAULT '',
    "evidence" JSONB NOT NULL DEFAULT '[]',
    "documentId" TEXT,
    "binned" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "TaskEvent_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Task_teamId_state_idx" ON "Task"("teamId", "state");

-- CreateIndex
CREATE INDEX "Task_teamId_changedOn_idx" ON "Task"("teamId", "changedOn");

-- CreateIndex
CREATE INDEX "Task_parentId_idx" ON "Task"("parentId");

-- CreateIndex
CREATE INDEX "Task_mergedIntoId_idx" ON "Task"("mergedIntoId");

-- CreateIndex
CREATE INDEX "TaskEvent_taskId_idx" ON "TaskEvent"("taskId");

-- CreateIndex
CREATE INDEX "TaskEvent_documentId_idx" ON "TaskEvent"("documentId");

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_parentId_fkey" FOREIGN KEY ("parentId") REFERENCES "Task"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_mergedIntoId_fkey" FOREIGN KEY ("mergedIntoId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TaskEvent" ADD CONSTRAINT "TaskEvent_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TaskEvent" ADD CONSTRAINT "TaskEvent_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE SET NULL ON UPDATE CASCADE;
