export const readersRows = [];
