import { Command } from "commander";
import type { RestoreOptions } from "@/lib/server/backups/restore";
import { version } from "@/package.json";
import { explainFailure } from "./failure";

// The database, its copies, backups and archives all hold secrets.
process.umask(0o077);

// Each command's code is loaded when it is run: `verify` must not pay for the server's memory.
const program = new Command("bitacora")
  .description("A play-by-post forum for tabletop role-playing. Settings are read from the environment.")
  .version(version)
  .showHelpAfterError();

program
  .command("serve")
  .description("migrate the database and serve the site")
  .action(async () => (await import("./serve")).serve());

program
  .command("demo")
  .description("add the sample campaigns and print their sign-ins")
  .action(async () => (await import("./demo")).demo());

const user = program.command("user").description("manage accounts");

user
  .command("add <name>")
  .description("make an account and print its generated password")
  .option("--admin", "make it an administrator, as the first account always is")
  .action(async (name: string, options: { admin?: boolean }) => (await import("./user")).addUser(name, options));

user
  .command("reset <name>")
  .description("print a new generated password for an account, and sign it out everywhere")
  .action(async (name: string) => (await import("./user")).resetUser(name));

user
  .command("rename <name> <new-name>")
  .description("give an account another name; nobody else can take the old one")
  .action(async (name: string, newName: string) => (await import("./user")).renameUser(name, newName));

user
  .command("token <name>")
  .description("print a new API token for an account")
  .action(async (name: string) => (await import("./user")).printToken(name));

program
  .command("backup <file>")
  .description("write the whole site to one file, secrets included; the server can keep running")
  .option("--replace", "write over an earlier backup of that name")
  .action(async (file: string, options: { replace?: boolean }) =>
    (await import("./backup")).backupCommand(file, options),
  );

program
  .command("restore <file>")
  .description("check a backup and put it in place of the site, which is kept in backups/; stop the server first")
  .option("--check", "only check it, which works while the server runs")
  .option("--despite-ledgers", "accept it even if a ledger in it does not verify")
  .action(async (file: string, options: RestoreOptions) => (await import("./backup")).restoreCommand(file, options));

program
  .command("move-to <database-url>")
  .description("copy a stopped SQLite site into an empty PostgreSQL database")
  .action(async (url: string) => (await import("./move-to")).moveTo(url));

program
  .command("export <campaign> <file>")
  .description("write a campaign's archive, secrets included; give its id or the address of its page")
  .action(async (campaign: string, file: string) => (await import("./archive")).exportCommand(campaign, file));

program
  .command("import <file>")
  .description("make a campaign of an archive, and print its address and an invitation for each of its members")
  .option("--gm <name>", "the account that will be its GM (default: the first administrator)")
  .action(async (file: string, options: { gm?: string }) => (await import("./archive")).importCommand(file, options));

program
  .command("verify <file>")
  .description("check a ledger file offline; exits with 0 if it is sound, 1 if altered, 2 if unreadable")
  .option("--earlier <file>", "an earlier copy, to prove that the ledger has only grown")
  // A mistyped command must not exit with 1, which a script would read as an altered ledger.
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(async (file: string, options: { earlier?: string }) => {
    process.exitCode = await (await import("./verify")).verifyCommand(file, options);
  });

await program.parseAsync().catch(async (error: unknown) => {
  console.error(await explainFailure(error));
  process.exit(1);
});
