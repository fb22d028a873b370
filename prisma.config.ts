import { defineConfig } from "prisma/config";

// Only for writing migrations and generating the client: the app opens and migrates its own database.
export default defineConfig({ schema: "prisma/schema.prisma", datasource: { url: "file::memory:" } });
