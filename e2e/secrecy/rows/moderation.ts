export const moderationRows = [];
