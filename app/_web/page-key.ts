/**
 * The gate gives each request a random key, which is the only random value that a scene's page may hold: in a page
 * that it keeps, it replaces the key with that of each later request.
 */
export const PAGE_KEY_HEADER = "x-bitacora-page-key";
