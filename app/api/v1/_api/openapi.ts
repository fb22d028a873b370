import { z } from "zod";
import { publicUrl } from "@/lib/server/site/settings";
import type { Endpoint } from "./endpoint";

const errorAnswer = z.object({
  error: z.object({ code: z.string(), message: z.string(), field: z.string().optional() }),
});

export function openApi(endpoints: Endpoint[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const one of endpoints) (paths[one.path] ??= {})[one.method.toLowerCase()] = operation(one);
  return {
    openapi: "3.1.0",
    info: { title: "Bitácora", version: "1" },
    servers: [{ url: publicUrl("/api/v1") }],
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      schemas: { Error: jsonSchema(errorAnswer) },
    },
    paths,
  };
}

function operation({ method, path, summary, input, open, upload, produces }: Endpoint): object {
  const schema = input && jsonSchema(input);
  const takesQuery = method === "GET" || upload;
  const sent = upload ? { [upload]: {} } : schema && !takesQuery && { "application/json": { schema } };
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const inQuery = Object.entries((takesQuery && schema?.properties) || {}).map(([name, value]) => ({
    name,
    in: "query",
    schema: value,
  }));
  return {
    summary,
    security: open ? [{}, { token: [] }] : [{ token: [] }],
    parameters: [...inPath, ...inQuery],
    ...(sent && { requestBody: { required: true, content: sent } }),
    responses: {
      200: {
        description: summary,
        content: produces ? { [produces]: {} } : { "application/json": { schema: { type: "object" } } },
      },
      default: {
        description: "A refusal",
        content: { "application/json": { schema: { $ref: "#/components/schemas/Error" } } },
      },
    },
  };
}

function jsonSchema(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  return z.toJSONSchema(schema, { io: "input" });
}
