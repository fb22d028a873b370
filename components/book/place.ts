import { recall, remember } from "@/components/ui/browser-store";
import { paths } from "@/lib/paths";
import type { Place } from "@/lib/server/book/contents";
import type { BookRequest } from "@/lib/server/book/page";

export function bookPath(campaignId: string, { scene, from, withNotes }: BookRequest): string {
  const query = new URLSearchParams({
    ...(scene && { scene }),
    ...(from && { from }),
    ...(withNotes && { notes: "on" }),
  });
  return `${paths.campaign(campaignId, "book")}?${query}`;
}

export function savePlace(campaignId: string, place: Place, signedIn: boolean): void {
  if (!signedIn) return void remember(`book.${campaignId}`, place);
  // A place that fails to save is replaced by the next one.
  fetch(paths.post(place.postId, "bookmark"), { method: "PUT", keepalive: true }).catch(() => null);
}

export function guestPlace(campaignId: string): Place | null {
  return recall<Place>(`book.${campaignId}`);
}
