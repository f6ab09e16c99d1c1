// Rewrites a solution so that it can run inside one synchronous call, and be interrupted there.
//
// Every loop calls `$kata.turn`, async functions become generators, and a module becomes a function's body. No line
// moves, so a stack trace gives the lines that the user sees.

import { type AnyNode, type ForOfStatement, type Function as FunctionNode, parse } from "acorn";
import { ancestor } from "acorn-walk";
import MagicString from "magic-string";
import { Missing } from "../../../../adapters/solutions/javascript/portable/files.cjs";
import { lowerModule } from "./modules.ts";

/** A module's body is that of a generator, since it may await. It throws acorn's error for wrong syntax. */
export function lowered(source: string, isModule: boolean): string {
  const sourceType = isModule ? "module" : "script";
  const tree = parse(source, {
    ecmaVersion: "latest",
    sourceType,
    allowReturnOutsideFunction: !isModule,
    preserveParens: true,
  });
  const text = new MagicString(source);
  const guard = ({ body }: { body: AnyNode }) => {
    if (body.type === "BlockStatement") text.appendLeft(body.start + 1, "$kata.turn();");
    else wrap(text, body, "{$kata.turn();", "}");
  };
  // A node is visited after its parts, so what it adds goes outside what they have added.
  ancestor(tree, {
    WhileStatement: guard,
    DoWhileStatement: guard,
    ForStatement: guard,
    ForInStatement: guard,
    ForOfStatement(node) {
      guard(node);
      if (node.await) lowerForAwait(text, node);
    },
    AwaitExpression(node, _, ancestors) {
      // A bracket at the start of a statement would continue a line that has no semicolon.
      const isFirst = ancestors.some(({ type, start }) => type === "ExpressionStatement" && start === node.start);
      text.update(node.start, node.start + "await".length, isFirst ? "0,(yield(" : "(yield(");
      text.appendLeft(node.end, "))");
    },
    Function(node, _, ancestors) {
      if (node.async) lowerAsync(text, node, ancestors.at(-2));
    },
    ImportExpression({ start }) {
      text.update(start, start + "import".length, "$kata.importLater");
    },
    MetaProperty({ meta, start, end }) {
      if (meta.name === "import") text.update(start, end, "$kata.meta");
    },
  });
  if (isModule) lowerModule(text, tree);
  return text.toString();
}

function wrap(text: MagicString, { start, end }: AnyNode, before: string, after: string): void {
  text.prependRight(start, before).appendLeft(end, after);
}

function lowerAsync(text: MagicString, node: FunctionNode, parent: AnyNode | undefined): void {
  if (node.generator) throw new Missing("it needs async generators, which only the command can run");
  const isProperty = parent?.type === "Property" && parent.method;
  const method = (parent?.type === "MethodDefinition" || isProperty) && parent.value === node ? parent : undefined;
  const keyword = text.original.indexOf("async", (method ?? node).start);
  text.update(keyword, keyword + "async".length, "     ");

  const name = node.id?.name ?? (method?.key.type === "Identifier" ? method.key.name : "");
  const body = text.original.slice(node.body.start, node.body.end);
  // The generator is a method, so that `super` can be led on to where it led before.
  const inherits = /\bsuper\./.test(body) && method ? "__proto__:new Proxy({},{get:(_,$key)=>super[$key]})," : "";
  const given = node.type === "ArrowFunctionExpression" ? "[]" : "arguments";
  const [before, after] = [`$kata.async(this,${given},{${inherits}*"${name}"()`, "})"];
  if (node.body.type === "BlockStatement") wrap(text, node.body, `{return ${before}`, `${after}}`);
  else wrap(text, node.body, `${before}{return `, `}${after}`);
}

function lowerForAwait(text: MagicString, { start, left, right, body }: ForOfStatement): void {
  const target = text.original.slice(left.start, left.end);
  const binding = left.type === "VariableDeclaration" ? `${target}=$next.value;` : `(${target}=$next.value);`;
  text.update(start, right.start, "for(const $step of $kata.steps(").appendLeft(right.end, ")");
  wrap(text, body, `{const $next=yield $step;if($next.done)break;${binding}`, "}");
}
