import { type Environment, readSettings, setting } from "@tixy/service-kit";
import { createTransport } from "nodemailer";
import { z } from "zod";
import { RESET_LINK_MINUTES } from "./reset-links.ts";

export type SendResetMail = (to: { name: string; email: string }, link: string) => Promise<unknown>;

/** Undefined on a site without SMTP_URL. */
export function resetMailer(environment: Environment): SendResetMail | undefined {
  const smtpUrl = setting.url(/^smtps?:\/\//, "smtps://user:password@mail.example.org");
  const { SMTP_URL } = readSettings({ SMTP_URL: smtpUrl.optional() }, environment);
  if (!SMTP_URL) return undefined;
  const sender = z.string().regex(/@/, "must be an address such as Tixy <tixy@example.org>");
  const { MAIL_FROM } = readSettings({ MAIL_FROM: sender }, environment);
  const transport = createTransport(SMTP_URL);

  return ({ name, email }, link) =>
    transport.sendMail({
      from: MAIL_FROM,
      to: { name, address: email },
      subject: "Reset your Tixy password",
      text: [
        `Hello ${name},`,
        `Open this link within ${RESET_LINK_MINUTES} minutes to choose a new password:`,
        link,
        "If you did not ask for it, do nothing, and your password stays as it is.",
      ].join("\n\n"),
    });
}
