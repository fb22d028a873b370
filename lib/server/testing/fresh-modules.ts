import { vi } from "vitest";

// Test files share a process, because loading the packages again would take longer than most of their tests. So before
// each file the project's own modules are forgotten, with what they keep for the whole process.
vi.resetModules();
vi.useRealTimers();
vi.restoreAllMocks();
vi.unstubAllEnvs();
for (const name of Object.keys(globalThis)) if (name.startsWith("bitacora")) Reflect.deleteProperty(globalThis, name);
