import type { ReactNode } from "react";

interface Props {
  /** Unique on the page. */
  id: string;
  label: string;
  /** The button is three dots alone, and only a screen reader gets the label. */
  bare?: boolean;
  children: ReactNode;
}

/** Links kept out of the story's way. The browser opens and shuts a popover by itself, so it needs no script. */
export function Menu({ id, label, bare, children }: Props): ReactNode {
  return (
    <>
      <button className="more" popoverTarget={id} aria-label={bare ? label : undefined}>
        {!bare && label}
      </button>
      <div className="popover-menu" popover="" id={id}>
        {children}
      </div>
    </>
  );
}
