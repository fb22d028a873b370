import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { endLapsedAbsences } from "@/lib/server/absences/commands";
import { awaitsAdministrator } from "@/lib/server/accounts/accounts";
import { paths } from "@/lib/paths";
import { sweepImports } from "@/lib/server/archive/discard";
import { mailChores } from "@/lib/server/mail/send";
import { searchChore } from "@/lib/server/search/chore";
import { type Chore, startChores } from "@/lib/server/site/chores";
import { secrets } from "@/lib/server/site/secrets";
import { publicUrl, settings, SetupError } from "@/lib/server/site/settings";
import { remindTheLate } from "@/lib/server/turns/reminders";
import { gate } from "./gate/gate";
import { logRequest, startLogging } from "./logging";
import { keepMemorySmall } from "./memory";
import { answerOutage } from "./outage";
import { loadPages } from "./pages";
import { InFlight, untilReaderLeaves } from "./shut-down";
import { openSite } from "./site";

const CHORES: Chore[] = [remindTheLate, endLapsedAbsences, searchChore, sweepImports, ...mailChores];

export async function serve(): Promise<void> {
  keepMemorySmall();
  const { host, port, url } = settings();
  await openSite();
  // The port is taken first, so that a failure is the only thing printed. An early request waits for the pages.
  const server = createServer();
  const inFlight = new InFlight(server);
  await listen(server, host, port);
  const pages = loadPages(host, port);
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    logRequest(request, response);
    await gate(request, response, async () => {
      const handle = await pages;
      if (!(await answerOutage(request, response)))
        await untilReaderLeaves(request, response, handle(request, response));
    });
  }
  server.on("request", (request, response) => inFlight.add(answer(request, response)));
  await pages;
  startLogging();
  const stopChores = startChores(CHORES);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void inFlight.shutDown(stopChores));

  console.log(`Bitácora is at ${url}`);
  if (await awaitsAdministrator()) {
    console.log(`The first account is the administrator. Make it at ${publicUrl(paths.signUp())}`);
    console.log(`Setup code, if that page asks for one: ${secrets().setupCode}`);
  }
}

async function listen(server: Server, host: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new SetupError(
      code === "EADDRINUSE"
        ? `Port ${port} is in use. Stop what is using it, or set PORT.`
        : `Cannot listen on ${host}:${port}: ${message}`,
    );
  }
}
