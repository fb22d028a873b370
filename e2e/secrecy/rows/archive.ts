import { route } from "./row";

export const archiveRows = [route("GET /progress/[id]", { id: () => "a-key-that-nobody-used" })];
