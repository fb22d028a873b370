import { recall, remember } from "@/components/ui/browser-store";
import { randomHex } from "@/components/ui/random-hex";
import { type Draft, isBlank, sameWriting } from "@/lib/drafts";
import { draftsInBrowser, draftStorageKey, type KeptDraft, lastStampKey } from "./draft-storage";
import { type DraftPlace, fetchDraft, sendDraft } from "./draft-requests";

const SAVE_DELAY_MS = 700;
const RETRY_DELAY_MS = 10_000;

export interface DraftState {
  draft: Draft;
  /** Drafts from another browser or tab that this one replaced. They are kept until the writer decides. */
  displaced: Draft[];
  /** The last three mean that the server could not be reached, and stand until it has been. */
  saved: "untouched" | "saving" | "server" | "offline" | "browser" | "nowhere";
}

/**
 * Keeps a draft safe: in the browser at every keystroke, and on the server a moment later. The browser's copy goes once
 * the server has it, so that a shared computer holds no secrets.
 */
export class DraftKeeper {
  private readonly listeners = new Set<() => void>();
  private readonly storageKey: string;
  private readonly lastStampKey: string;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private saving = false;
  private failing = false;
  private state: DraftState;

  constructor(
    private readonly place: DraftPlace,
    draft: Draft,
    private stamp: string | null,
  ) {
    this.storageKey = draftStorageKey(place.accountId, place.sceneId, randomHex());
    this.lastStampKey = lastStampKey(place.accountId, place.sceneId);
    this.state = { draft, displaced: [], saved: stamp ? "server" : "untouched" };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly read = (): DraftState => this.state;

  /** Takes up what this browser had not managed to save. If several tabs left something, the writer chooses. */
  restore(): void {
    const left = draftsInBrowser(this.place.accountId).filter(({ sceneId }) => sceneId === this.place.sceneId);
    const kept = left.find(({ draft }) => !isBlank(draft)) ?? left[0];
    if (!kept) return;
    const others = left.map(({ draft }) => draft).filter((draft) => !isBlank(draft) && !sameWriting(draft, kept.draft));
    this.stamp = kept.stamp;
    this.set({ displaced: [...others, ...left.flatMap(({ displaced }) => displaced)] });
    this.change(kept.draft);
    if (!this.keepInBrowser()) return;
    for (const { storageKey } of left) if (storageKey !== this.storageKey) remember(storageKey, null);
  }

  /**
   * The page before this one goes on saving while this one is on its way, so this one may have been drawn with an older
   * draft. Takes up the newer one, through `amend`, unless the writer has begun meanwhile.
   */
  async catchUp(amend: (draft: Draft) => Draft): Promise<void> {
    const lastStamp = recall<string>(this.lastStampKey);
    if (!lastStamp || lastStamp === this.stamp) return;
    const { draft } = this.state;
    this.saving = true;
    const stored = await fetchDraft(this.place);
    this.saving = false;
    if (stored?.stamp !== lastStamp) return void remember(this.lastStampKey, null);
    if (this.state.draft !== draft) return;
    this.stamp = stored.stamp;
    this.change(amend(stored.draft));
  }

  readonly change = (changes: Partial<Draft>): void => {
    this.set({ draft: { ...this.state.draft, ...changes }, saved: this.failing ? this.state.saved : "saving" });
    this.keepInBrowser();
    this.saveAfter(SAVE_DELAY_MS);
  };

  readonly retry = (): void => {
    if (this.failing) this.saveAfter(0);
  };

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
      privateNotes: draft.privateNotes.filter(({ text }) => !sent.privateNotes.some((note) => note.text === text)),
    });
  }

  private async save(): Promise<void> {
    if (this.saving) return this.saveAfter(SAVE_DELAY_MS);
    this.saving = true;
    const { draft } = this.state;
    const answer = await sendDraft(this.place, draft, this.stamp);
    this.saving = false;
    this.failing = !answer;

    if (!answer) {
      const inBrowser = navigator.onLine ? "browser" : "offline";
      this.set({ saved: this.keepInBrowser() ? inBrowser : "nowhere" });
      return this.saveAfter(RETRY_DELAY_MS);
    }
    if (answer.posted) {
      if (answer.same) return this.posted(draft);
      return this.state.draft.key === draft.key ? this.change({ key: randomHex() }) : undefined;
    }
    this.stamp = answer.stamp;
    if (answer.displaced) {
      // The server replaces it only at the next save, when this browser has a copy.
      this.set({ displaced: [...this.state.displaced, answer.displaced] });
      this.saveAfter(0);
    } else if (this.state.draft === draft) {
      this.set({ saved: "server" });
      remember(this.lastStampKey, this.stamp);
    }
    this.keepInBrowser();
  }

  private keepInBrowser(): boolean {
    const { draft, displaced, saved } = this.state;
    const kept: KeptDraft = { draft, displaced, stamp: this.stamp };
    return remember(this.storageKey, saved === "server" && displaced.length === 0 ? null : kept);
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
