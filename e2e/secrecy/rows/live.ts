export const liveRows = [];
