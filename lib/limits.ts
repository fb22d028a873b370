export const MAX_IMAGE_MEGABYTES = 10;
export const MAX_IMAGE_BYTES = MAX_IMAGE_MEGABYTES * 1024 * 1024;
export const MAX_IMAGE_MEGAPIXELS = 40;
export const IMAGE_TYPES = "image/jpeg,image/png,image/webp,image/gif,image/avif";
/** More than this many in a scene are not counted. */
export const MOST_UNREAD = 99;

/** The ledger's charts count the faces of this many rolls. */
export const MOST_TALLIED_ROLLS = 2000;
