import { expect, test } from "vitest";
import { changesMeaning } from "./edits";

test.each([
  ["I open teh door", "I open the door", false],
  ["I open door", "I open the door", false],
  ["I open the the door", "I open the door", false],
  ["abri la puerta", "—**Abrí** la puerta.", false],
  ["Aver si biene", "A ver si viene", false],
  ["I recieve a leter and wiat", "I receive a letter and wait", false],
  ["Abia luz", "Había luz", false],
  ["I open hte door", "I open the door", false],
  ["We sail east", "We sail west", true],
  ["Vamos al este", "Vamos al oeste", true],
  ["I lock it", "I unlock it", true],
  ["He fires", "She fires", true],
  ["I cut the wire", "I cut the red wire", true],
  ["I open the door", "I close the door", true],
  ["Abro la puerta", "No abro la puerta", true],
  ["I can go", "I can't go", true],
  ["I pay 10 coins", "I pay 100 coins", true],
  ["Irene hits Tomás", "Tomás hits Irene", true],
  ["I wait.", "I wait. Then I draw my knife.", true],
  ["one ".repeat(500), "two ".repeat(500), true],
])("edit %#", (before, after, meaningful) => expect(changesMeaning(before, after)).toBe(meaningful));
