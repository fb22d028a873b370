import { useEffect, useState } from "react";
import { savePlace } from "./place";

const SAVE_AFTER_MS = 1500;
/** How far down the window the eye is taken to be. */
const EYE_LINE = 0.25;

/** The id of the passage being read. It is kept as the reader's place when they pause, and when they leave. */
export function useReadingPlace(campaignId: string, sceneId: string, firstId: string, signedIn: boolean): string {
  const [readingId, setReadingId] = useState(firstId);

  useEffect(() => {
    let postId = firstId;
    let savedId: string | undefined;
    let timer: ReturnType<typeof setTimeout>;
    const save = (): void => {
      if (postId !== savedId) savePlace(campaignId, { sceneId, postId }, signedIn);
      savedId = postId;
    };
    const look = (): void => {
      const passages = [...document.querySelectorAll<HTMLElement>("[data-passage]")];
      const reading = passages.find((one) => one.getBoundingClientRect().bottom > innerHeight * EYE_LINE);
      postId = (scrollY > 0 ? (reading ?? passages.at(-1))?.dataset.passage : undefined) ?? firstId;
      setReadingId(postId);
      clearTimeout(timer);
      timer = setTimeout(save, SAVE_AFTER_MS);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("scroll", look, { signal, passive: true });
    // A phone may drop a hidden tab without ever closing it.
    document.addEventListener("visibilitychange", save, { signal });
    addEventListener("pagehide", save, { signal });
    look();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [campaignId, sceneId, firstId, signedIn]);

  return readingId;
}
