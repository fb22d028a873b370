import type { IncomingHttpHeaders } from "node:http";

export function cookieIn({ cookie = "" }: IncomingHttpHeaders, name: string): string | undefined {
  const pair = cookie.split(/; */).find((one) => one.startsWith(`${name}=`));
  return pair?.slice(name.length + 1);
}
