export const lifecycleRows = [];
