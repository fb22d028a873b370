// What a scene's stream and the page that listens to it agree on.

export const HEARTBEAT_MS = 20_000;

export interface Arrival {
  id: string;
  /** Null for the narrator. */
  speaker: string | null;
  html: string;
}

/** The end of a scene, as one viewer may see it. It is sent on connecting, and whenever its stamp changes. */
export interface SceneEvent {
  /** A page is up to date if this ends with the page's own. */
  stamp: string;
  /** New since the stream's last event. */
  posts: Arrival[];
  writable: boolean;
  /** The scene no longer fits on one page. */
  paged: boolean;
  /** A crowd takes turns to fetch the page, over this long. */
  spreadMs: number;
}
