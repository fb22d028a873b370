import { expect, test } from "vitest";
import { postStatus } from "./post-status";

const PLAIN = { deleted: false, held: false, verdict: null, rewritten: false };
const pending = { visible: true, pending: true, amended: false };
const approved = { ...pending, pending: false };
const amended = { ...approved, amended: true };
const secret = (roll) => ({ ...roll, visible: false });

test.each([
  ["without rolls", {}, [], "posted"],
  ["with a roll that waits", {}, [approved, pending], "pending"],
  ["held", { held: true }, [approved], "pending"],
  ["approved", { verdict: "approved" }, [approved], "approved"],
  ["amended", { verdict: "amended" }, [amended], "amended"],
  ["returned", { verdict: "returned" }, [pending], "returned"],
  ["rewritten after a return", { verdict: "returned", rewritten: true }, [pending], "pending"],
  ["rewritten after an amendment", { verdict: "amended", rewritten: true }, [amended], "pending"],
  ["approved after that", { verdict: "approved" }, [amended], "approved"],
  ["deleted", { deleted: true, held: true }, [pending], "deleted"],
  ["whose only roll is secret", {}, [secret(pending)], "posted"],
  ["whose secret roll was judged", { verdict: "amended" }, [secret(amended)], "posted"],
  ["amended in its secret roll alone", { verdict: "amended" }, [approved, secret(amended)], "approved"],
  ["approved but for a secret roll", {}, [approved, secret(pending)], "approved"],
  ["amended but for a secret roll", {}, [amended, secret(pending)], "amended"],
])("the status of a post %s", (_, post, rolls, status) => {
  expect(postStatus({ ...PLAIN, ...post }, rolls, false)).toBe(status);
});

test("an amended text shows, whatever the rolls", () => {
  expect(postStatus({ ...PLAIN, verdict: "amended" }, [secret(approved)], true)).toBe("amended");
});
