import "./_styles/site.css";
import type { ReactNode } from "react";
import { documentFor } from "./_web/document";
import { siteMetadata } from "./_web/metadata";
import { visitor } from "./_web/visitor";

export const generateMetadata = siteMetadata;

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return documentFor(await visitor(), children);
}
