import { createTransport } from "nodemailer";
import type { Locale } from "@/lib/locales";
import { type MailServer, settings } from "@/lib/server/site/settings";
import { asHtml, asText, type Letter } from "./letter";

// Nodemailer's own run to minutes, for which a silent server would hold up a shutdown.
const TIMEOUTS_MS = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 15_000, socketTimeout: 30_000 };

/** The id is the same at each attempt, so that a mail program can tell a repeat. */
export async function transmit(server: MailServer, id: string, letter: Letter, locale: Locale): Promise<void> {
  const url = new URL(server.url);
  for (const [name, value] of Object.entries(TIMEOUTS_MS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  const transport = createTransport(url.href);
  try {
    await transport.sendMail({
      from: server.from,
      to: { name: "", address: letter.to },
      subject: letter.subject,
      messageId: `<${id}@${new URL(settings().url).hostname}>`,
      text: asText(letter),
      html: asHtml(letter, locale),
      headers: {
        "Auto-Submitted": "auto-generated",
        "Content-Language": locale,
        ...(letter.oneClickUrl && {
          // Prepared, so that it is not folded, which some mail programs cannot read.
          "List-Unsubscribe": { prepared: true, value: `<${letter.oneClickUrl}>` },
          "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }),
      },
    });
  } finally {
    transport.close();
  }
}

/** The code with which a working server turned down this one mail, or null for any other failure. */
export function rejectionOf(error: unknown): number | null {
  const { command, responseCode } = error as { command?: string; responseCode?: number };
  return (command === "RCPT TO" || command === "DATA") && responseCode ? responseCode : null;
}

/** In place of the server's own words, which quote addresses. */
export function adviceOn(error: unknown): string | undefined {
  const { code, command } = error as { code?: string; command?: string };
  if (code === "EAUTH") return "The mail server refused the user or the password in SMTP_URL.";
  if (command === "MAIL FROM") return "The mail server refused the sender. Check BITACORA_MAIL_FROM.";
  if (rejectionOf(error)) return "The mail server refused this recipient or this mail.";
  return command && "No working connection to the mail server. Check that it is up, and SMTP_URL's host, port and TLS.";
}
