export const searchRows = [];
