"use client";

import { type ReactNode, useRef, useState } from "react";

export function CopyField({
  value,
  label,
  copy,
  copied,
}: {
  value: string;
  label: string;
  copy: string;
  copied: string;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [done, setDone] = useState(false);

  // Over plain HTTP there is no clipboard, and the text is left selected for copying by hand.
  function selectAndCopy(): void {
    input.current?.select();
    navigator.clipboard?.writeText(value).then(
      () => setDone(true),
      () => setDone(false),
    );
  }

  return (
    <div className="field flex-row">
      <input ref={input} readOnly value={value} aria-label={label} onFocus={(event) => event.currentTarget.select()} />
      <button type="button" className="button needs-script" onClick={selectAndCopy} aria-live="polite">
        {done ? copied : copy}
      </button>
    </div>
  );
}
