import { z } from "zod";

// Zod would try `new Function` as it builds a schema, which the content security policy refuses and reports.
z.config({ jitless: true });
