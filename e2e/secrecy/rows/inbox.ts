export const inboxRows = [];
