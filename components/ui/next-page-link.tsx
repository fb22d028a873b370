import type { ReactNode } from "react";

interface Props {
  /** The list's filters, and where its next page starts. */
  query: Record<string, string>;
  /** The id of the list, where the page has much above it. */
  listId?: string;
  children: ReactNode;
}

export function NextPageLink({ query, listId, children }: Props): ReactNode {
  return (
    <a className="button self-end" rel="next" href={`?${new URLSearchParams(query)}${listId ? `#${listId}` : ""}`}>
      {children}
    </a>
  );
}
