export const recruitmentRows = [];
