import { expect, test } from "vitest";
import { localPath, paths } from "./paths";

test.each(["/", "/scenes/abc?at=x#at-x", "/sign-in?next=//elsewhere.example"])("%s is a path of this site", (path) => {
  expect(localPath(path)).toBe(path);
});

test.each([
  "https://elsewhere.example",
  "//elsewhere.example",
  "/\\elsewhere.example",
  "/\t/elsewhere.example",
  "/.//elsewhere.example",
  "/a/%2e%2e/\\elsewhere.example",
  "/a\r\nb",
  "scenes",
  "",
  null,
  [["/a"]],
])("%j leads home", (candidate) => expect(localPath(candidate)).toBe("/"));

test.each([
  [paths.signIn(), "/sign-in"],
  [paths.signIn("/"), "/sign-in"],
  [paths.signUp("/scenes/a?at=b&c"), "/sign-up?next=%2Fscenes%2Fa%3Fat%3Db%26c"],
  [paths.campaign("a"), "/campaigns/a"],
  [paths.post("a", "history"), "/posts/a/history"],
  [paths.inScene("a", "b"), "/scenes/a?at=b#at-b"],
])("%s is built", (built, expected) => expect(built).toBe(expected));
