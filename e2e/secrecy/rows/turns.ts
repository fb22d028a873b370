export const turnsRows = [];
