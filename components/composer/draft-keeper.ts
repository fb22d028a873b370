import { recall, remember } from "@/components/ui/browser-store";
import { randomHex } from "@/components/ui/random-hex";
import type { Draft } from "@/lib/drafts";
import type { DraftSave } from "@/lib/server/drafts/drafts";

const SAVE_DELAY_MS = 700;
const RETRY_DELAY_MS = 10_000;

export interface DraftState {
  draft: Draft;
  /** Drafts from another browser or tab that this one replaced. They are kept until the writer decides. */
  displaced: Draft[];
  /** `browser` and `nowhere` mean that the server could not be reached. */
  saved: "untouched" | "saving" | "server" | "browser" | "nowhere";
}

interface Kept extends Pick<DraftState, "draft" | "displaced"> {
  stamp: string | null;
}

/**
 * Keeps a draft safe: in the browser at every keystroke, and on the server a moment later. The browser's copy goes once
 * the server has it, so that a shared computer holds no secrets.
 */
export class DraftKeeper {
  private readonly listeners = new Set<() => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private saving = false;
  private state: DraftState;

  constructor(
    private readonly place: { url: string; storageKey: string },
    draft: Draft,
    private stamp: string | null,
  ) {
    this.state = { draft, displaced: [], saved: stamp ? "server" : "untouched" };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly read = (): DraftState => this.state;

  /** Takes up what this browser had not managed to save. */
  restore(): void {
    const kept = recall<Kept>(this.place.storageKey);
    if (typeof kept?.draft?.text !== "string") return;
    this.stamp = kept.stamp;
    this.set({ displaced: kept.displaced });
    this.change(kept.draft);
  }

  change(changes: Partial<Draft>): void {
    this.set({ draft: { ...this.state.draft, ...changes }, saved: "saving" });
    this.keepInBrowser();
    this.saveAfter(SAVE_DELAY_MS);
  }

  dismiss(displaced: Draft): void {
    this.set({ displaced: this.state.displaced.filter((one) => one !== displaced) });
    this.change({});
  }

  /** Starts afresh, unless the writer has gone on typing since `sent`. The recipients stay as they were. */
  posted(sent: Draft): void {
    const { draft } = this.state;
    if (draft.key !== sent.key) return;
    const left = (now: string, then: string): string =>
      now.startsWith(then) ? now.slice(then.length).trimStart() : now;
    this.change({
      key: randomHex(),
      text: left(draft.text, sent.text),
      notes: left(draft.notes, sent.notes),
      privateNotes: [],
    });
  }

  private async save(): Promise<void> {
    if (this.saving) return this.saveAfter(SAVE_DELAY_MS);
    this.saving = true;
    const { draft } = this.state;
    const answer = await fetch(this.place.url, { method: "PUT", body: JSON.stringify({ draft, stamp: this.stamp }) })
      .then((response) => (response.ok ? (response.json() as Promise<DraftSave>) : null))
      .catch(() => null);
    this.saving = false;

    if (!answer) {
      this.set({ saved: this.keepInBrowser() ? "browser" : "nowhere" });
      return this.saveAfter(RETRY_DELAY_MS);
    }
    if (answer.posted) {
      if (answer.same) return this.posted(draft);
      return this.state.draft.key === draft.key ? this.change({ key: randomHex() }) : undefined;
    }
    this.stamp = answer.stamp;
    if (answer.displaced) this.set({ displaced: [...this.state.displaced, answer.displaced] });
    if (this.state.draft === draft) this.set({ saved: "server" });
    this.keepInBrowser();
  }

  private keepInBrowser(): boolean {
    const { draft, displaced, saved } = this.state;
    const kept: Kept = { draft, displaced, stamp: this.stamp };
    return remember(this.place.storageKey, saved === "server" && displaced.length === 0 ? null : kept);
  }

  private saveAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save(), delay);
  }

  private set(changes: Partial<DraftState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}
