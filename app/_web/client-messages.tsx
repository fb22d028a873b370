import type { ReactNode } from "react";
import { Translations } from "@/components/ui/translations";
import { MESSAGES } from "@/messages";
import type { Messages } from "@/messages/translate";
import { visitor } from "./visitor";

const PREVIEW_ERROR = /^(formula|text|privateMarkup|imageTooLarge|notAWholeNumber)/;

/** Sends the browser just the messages that the components inside need. Of errors, those that it finds by itself. */
export async function ClientMessages({
  of,
  children,
}: {
  of: (keyof Messages)[];
  children: ReactNode;
}): Promise<ReactNode> {
  const { locale } = await visitor();
  const all = MESSAGES[locale];
  const errors = Object.fromEntries(Object.entries(all.errors).filter(([code]) => PREVIEW_ERROR.test(code)));
  const messages = Object.fromEntries(of.map((name) => [name, name === "errors" ? errors : all[name]]));
  return (
    <Translations locale={locale} messages={messages}>
      {children}
    </Translations>
  );
}
