import { moveSite } from "@/lib/server/site/move";
import { migrationsFolder } from "./site";

export async function moveTo(address: string): Promise<void> {
  const { Account, Campaign, Post, Roll, Image } = await moveSite(address, migrationsFolder);
  console.log(`Moved. Accounts: ${Account}, campaigns: ${Campaign}, posts: ${Post}, rolls: ${Roll}, images: ${Image}.`);
  console.log("Every ledger verifies. Set DATABASE_URL to that address and start the server.");
}
