// Dice notation, read into the tree of formula.ts. parse.ts cleans the text first and checks the limits afterwards.

{{
  function labelled(node, label) {
    if (!label) return node;
    return { ...node, label: node.label ? `${node.label}, ${label}` : label };
  }

  const isBareNegation = (node) => node.type === "negation" && !node.label;

  const negated = (node) => (isBareNegation(node) ? node.operand : { type: "negation", operand: node });

  // Bots and sheets write "1d20+-2" for "1d20-2": both give the same tree.
  function operation(left, [operator, right]) {
    if (isBareNegation(right) && (operator === "+" || operator === "-")) {
      return { type: "operation", operator: operator === "+" ? "-" : "+", left, right: right.operand };
    }
    return { type: "operation", operator, left, right };
  }
}}

Formula
  = _ Command? _ repeat:(@Count _ "x"i _)? expression:Sum _ comment:Comment? {
      return { repeat: repeat ?? 1, expression, ...(comment && { comment }) };
    }

Command = [/!] ("roll"i / "r"i)

Sum = head:Product tail:(_ @(Plus / Minus) _ @Product)* { return tail.reduce(operation, head); }

Product = head:Signed tail:(_ @(Times / Over) _ @Signed)* { return tail.reduce(operation, head); }

Signed
  = Plus _ @Signed
  / Minus _ operand:Signed { return negated(operand); }
  / node:(Trio / Dice / Constant / Brackets) label:(_ @Label)? { return labelled(node, label); }

Brackets = "(" _ @Sum _ ")"

Constant = value:Count { return { type: "constant", value }; }

Trio
  = "1" _ "o"i _ "3" _ "d"i _ "10" ![0-9] keep:(_ @Position)? {
      return { type: "trio", keep: keep ?? "mid", explodes: true };
    }

Position
  = ("menor"i / "low"i) { return "low"; }
  / ("medio"i / "mid"i) { return "mid"; }
  / ("mayor"i / "high"i) { return "high"; }

Dice
  = count:(@Count _)? "d"i _ sides:Sides modifiers:(_ @Modifier)* {
      const dice = { type: "dice", count: count ?? 1, sides, reroll: null, explode: null, selections: [], pool: null };
      for (const [field, value] of modifiers) {
        if (field === "selections") dice.selections.push(value);
        else if (dice[field]) error("formulaRepeatedModifier");
        else dice[field] = value;
      }
      return dice;
    }

Sides
  = Count
  / "%" { return 100; }
  / "f"i { return "F"; }

Modifier
  = "!!" { return ["explode", "compound"]; }
  / "!" { return ["explode", "add"]; }
  / once:Reroll _ comparison:(@Comparison _)? value:Face { return ["reroll", { comparison: comparison ?? "=", value, once }]; }
  / selection:Selection count:(_ @Count)? { return ["selections", { ...selection, count: count ?? 1 }]; }
  / comparison:Comparison _ value:Face { return ["pool", { comparison, value }]; }

Reroll
  = "ro"i { return true; }
  / ("rr"i / "r"i) { return false; }

Selection
  = "kl"i { return { action: "keep", end: "lowest" }; }
  / ("kh"i / "k"i) { return { action: "keep", end: "highest" }; }
  / "dl"i { return { action: "drop", end: "lowest" }; }
  / "dh"i { return { action: "drop", end: "highest" }; }

Comparison
  = (">" _ "=" / "≥") { return ">="; }
  / ("<" _ "=" / "≤") { return "<="; }
  / [<>=]

// Subtracting from zero, unlike negating, never gives the -0 that JSON cannot hold.
Face
  = Minus _ count:Count { return 0 - count; }
  / Count

Count = digits:$[0-9]+ { return Number(digits); }

Label = "[" words:$[^[\]]* "]" { return words.trim(); }

Comment = "#" words:$.* { return words.trim(); }

Plus = "+"
Minus = [-−–—‒‐‑] { return "-"; }
Times = [*×] { return "*"; }
Over = [/÷] { return "/"; }

_ = " "*
