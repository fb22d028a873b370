import { type RefObject, useState } from "react";

const READY_TO_ROLL = '.dice-box[open]:not(:has([data-refused="true"]))';

interface UnmadeRoll {
  warned: boolean;
  /** Call it as Post is pressed. It is true, once, if dice are set up and not rolled. */
  holdsPost(): boolean;
}

/** A box of dice folds when it rolls. One left open looks like part of the post, which would go out without it. */
export function useUnmadeRoll(form: RefObject<HTMLFormElement | null>, rollsMade: number): UnmadeRoll {
  const [warnedAt, setWarnedAt] = useState<number | null>(null);
  const warned = warnedAt === rollsMade;
  return {
    warned,
    holdsPost() {
      const open = form.current?.querySelectorAll(READY_TO_ROLL) ?? [];
      const holds = open.length > 0 && !warned;
      setWarnedAt(holds ? rollsMade : null);
      if (!holds) open.forEach((box) => box.removeAttribute("open"));
      return holds;
    },
  };
}
