import { z } from "zod";

export const SECURITIES = ["tls", "starttls", "none"] as const;

const line = z
  .string()
  .trim()
  .max(500)
  .regex(/^\P{Cc}*$/u);

export const serverSchema = z.object({
  host: line.toLowerCase().regex(/^[\w.:-]+$/),
  port: z.number().int().min(1).max(65_535),
  security: z.enum(SECURITIES),
  user: line,
  password: line,
});

export const smtpSchema = serverSchema.extend({ from: line.pipe(z.email()) });

export const robotSchema = z.object({
  url: line,
  secret: line,
  /** A robot can be set to take only messages that hold this word. */
  keyword: line.max(20),
  /** Members' ids in the service, by their ids on the roster. Feishu's are on the roster itself. */
  people: z.record(z.string(), line.max(64)),
});

export type ServerSettings = z.output<typeof serverSchema>;
export type SmtpSettings = z.output<typeof smtpSchema>;
export type RobotSettings = z.output<typeof robotSchema>;

export interface SettingsOf {
  mail: SmtpSettings;
  imap: ServerSettings;
  feishu: RobotSettings;
  wecom: RobotSettings;
  dingtalk: RobotSettings;
}
