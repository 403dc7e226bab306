-- AlterTable
ALTER TABLE "Meeting" ADD COLUMN     "reportsDay" DATE;

-- AlterTable
ALTER TABLE "Report" DROP COLUMN "requests";
