import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { type Message, Resource, serialize } from "@fluent/syntax";
import ts from "typescript";
import { messages, WEB } from "../../bundle/content.ts";

/** Each id in the page's code, with the names of the arguments that go with it. */
function uses(): Set<string> {
  const found = new Set<string>();
  function visit(node: ts.Node): void {
    if (ts.isStringLiteral(node) && node.text.startsWith("web_")) {
      const values = ts.findAncestor(node, ts.isCallExpression)?.arguments;
      const isId = values?.[0] && values[0].pos <= node.pos && node.end <= values[0].end;
      const names = isId && values[1] && ts.isObjectLiteralExpression(values[1]) ? values[1].properties : [];
      found.add(
        signature(
          node.text,
          [...names].map(({ name }) => name?.getText() ?? ""),
        ),
      );
    }
    node.forEachChild(visit);
  }
  for (const path of readdirSync(join(WEB, "page"), { recursive: true, encoding: "utf8" })) {
    if (path.endsWith(".ts"))
      visit(ts.createSourceFile(path, readFileSync(join(WEB, "page", path), "utf8"), ts.ScriptTarget.Latest, true));
  }
  return found;
}

const signature = (id: string, names: string[]) => `${id}(${[...new Set(names)].sort().join(", ")})`;

function declared(message: Message): string {
  const text = serialize(new Resource([message]), {}).replace(/^#.*/gm, "");
  return signature(message.id.name, text.match(/(?<=\{ \$)\w+/g) ?? []);
}

test("every language has exactly the messages that the page uses, with their arguments", () => {
  const languages = messages();
  assert.ok(languages.has("en") && languages.has("es"));
  for (const [language, own] of languages) assert.deepEqual(own.map(declared).sort(), [...uses()].sort(), language);
});
