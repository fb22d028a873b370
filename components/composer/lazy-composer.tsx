"use client";

import dynamic from "next/dynamic";

/** Still in the server's HTML, but its script is fetched only on pages that have it: readers never pay for it. */
export const LazyComposer = dynamic(() => import("./composer").then(({ Composer }) => Composer));
