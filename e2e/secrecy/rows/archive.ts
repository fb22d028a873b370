export const archiveRows = [];
