import { paths } from "@/lib/paths";
import { addSamples } from "@/lib/server/samples/samples";
import { publicUrl } from "@/lib/server/site/settings";
import { withSite } from "./site";

export function demo(): Promise<void> {
  return withSite(async () => {
    const { campaigns, signIns } = await addSamples();
    for (const { id, title } of campaigns) console.log(`${title}: ${publicUrl(paths.campaign(id))}`);
    console.log("\nSign in with any of these names and passwords:");
    for (const { name, password } of signIns) console.log(`  ${name.padEnd(20)} ${password}`);
  });
}
