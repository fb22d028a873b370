import { expect, test } from "vitest";
import { ATTEMPT_RATES } from "@/lib/server/site/rates";
import { refusal } from "@/lib/server/testing/refusals";
import { startSite } from "@/lib/server/testing/site";
import { receiveImage } from "./upload";

startSite();

test("past an account's images for the day, a file is refused unread", async () => {
  const send = (accountId, shape) => refusal(receiveImage(accountId, new Blob(["text"]), shape));
  for (let sent = 0; sent < ATTEMPT_RATES.uploadImage.limit; sent++) {
    expect(await send("eager", "image")).toBe("invalid notAnImage");
  }
  expect(await send("eager", "portrait")).toBe("tooMany rateLimited");
  expect(await send("other", "portrait")).toBe("invalid notAnImage");
});
