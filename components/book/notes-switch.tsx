"use client";

import type { ReactNode } from "react";
import { paths } from "@/lib/paths";
import { useReadingPlace } from "./use-reading-place";

interface Props {
  campaignId: string;
  sceneId: string;
  firstId: string;
  signedIn: boolean;
  on: boolean;
  label: string;
}

/** Follows the reader down the page, and opens the book again where they are, with or without dice and notes. */
export function NotesSwitch({ campaignId, sceneId, firstId, signedIn, on, label }: Props): ReactNode {
  const readingId = useReadingPlace(campaignId, sceneId, firstId, signedIn);
  return (
    <form action={paths.campaign(campaignId, "book")}>
      <input type="hidden" name="from" value={readingId} />
      {!on && <input type="hidden" name="notes" value="on" />}
      <button className="switch" role="switch" aria-checked={on}>
        {label}
      </button>
    </form>
  );
}
