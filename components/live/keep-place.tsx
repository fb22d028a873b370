import { Component, type ReactNode } from "react";

type Place = { element: Element; top: number } | null;

/**
 * Holds still what someone is typing in, or else reading, when the page changes around it. Not every browser does so
 * itself. It is a class because no hook runs just before the page changes.
 */
export class KeepPlace extends Component<{ stamp: string }> {
  override getSnapshotBeforeUpdate({ stamp }: { stamp: string }): Place {
    if (stamp === this.props.stamp) return null;
    const candidates = ["main form :focus", ".thread > *, .stage, #composer"].flatMap((selector) => [
      ...document.querySelectorAll(selector),
    ]);
    const element = candidates.find(inView);
    return element ? { element, top: element.getBoundingClientRect().top } : null;
  }

  override componentDidUpdate(_props: unknown, _state: unknown, place: Place): void {
    const moved = place?.element.isConnected && place.element.getBoundingClientRect().top - place.top;
    if (moved) scrollBy(0, moved);
  }

  override render(): ReactNode {
    return null;
  }
}

function inView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
