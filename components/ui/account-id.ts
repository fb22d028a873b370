import { createContext } from "react";

/** Whom the page was drawn for. Null for a guest. */
export const AccountId = createContext<string | null>(null);
