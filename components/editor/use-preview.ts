import { useEffect, useRef, useState } from "react";
import { useOnline } from "@/components/offline/use-online";
import type { Preview, PreviewRequest } from "./preview-worker";

const PREVIEW_DELAY_MS = 200;

/** How a text will be read, a moment after it last changed. Nothing is fetched for this until it is `wanted`. */
export function usePreview({ text, setup, characterName }: PreviewRequest, wanted: boolean): Preview | null {
  const [preview, setPreview] = useState<Preview | null>(null);
  const worker = useRef<Worker | null>(null);
  const answered = useRef(false);
  // A worker that could not be fetched is tried again when the connection is back.
  const online = useOnline();

  useEffect(() => {
    if (!wanted || answered.current) return;
    worker.current?.terminate();
    worker.current = new Worker(new URL("./preview-worker.ts", import.meta.url));
    worker.current.onerror = (event) => answered.current || event.preventDefault();
    worker.current.onmessage = ({ data }: MessageEvent<Preview>) => {
      answered.current = true;
      setPreview(data);
    };
  }, [wanted, online]);
  useEffect(() => () => worker.current?.terminate(), []);

  useEffect(() => {
    const timer = setTimeout(() => worker.current?.postMessage({ text, setup, characterName }), PREVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  }, [text, setup, characterName, wanted, online]);
  return preview;
}
