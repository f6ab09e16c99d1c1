// Rewrites the imports and exports of a module, which has no other file beside it.

import type { AnyNode, ExportDefaultDeclaration, Identifier, ImportDeclaration, Literal, Program } from "acorn";
import { simple } from "acorn-walk";
import type MagicString from "magic-string";

export function lowerModule(text: MagicString, tree: Program): void {
  const imports: string[] = [];
  const exports: string[] = [];
  const erase = (from: number, to: number) =>
    text.update(from, to, `;${text.original.slice(from + 1, to).replace(/./g, " ")}`);
  for (const node of tree.body) {
    if (node.type === "ImportDeclaration") {
      imports.push(importing(node));
      erase(node.start, node.end);
    } else if (node.type === "ExportDefaultDeclaration") {
      exports.push(`default:${lowerDefault(text, node, erase)}`);
    } else if (node.type === "ExportNamedDeclaration" && node.declaration) {
      exports.push(...declaredBy(node.declaration));
      erase(node.start, node.declaration.start);
    } else if (node.type === "ExportNamedDeclaration" || node.type === "ExportAllDeclaration") {
      const own = node.type === "ExportNamedDeclaration" && !node.source ? node.specifiers : [];
      exports.push(...own.map(({ exported, local }) => `${spelling(exported)}:${spelling(local)}`));
      erase(node.start, node.end);
    }
  }
  text.prepend(`$kata.export(()=>({${exports.join()}}));${imports.join("")}`);
}

function importing({ specifiers, source }: ImportDeclaration): string {
  const binding = (specifier: (typeof specifiers)[number]) => {
    const member = specifier.type === "ImportSpecifier" ? spelling(specifier.imported) : "default";
    const target =
      specifier.type === "ImportNamespaceSpecifier" ? specifier.local.name : `{${member}:${specifier.local.name}}`;
    return `const ${target}=$kata.import(${spelling(source)});`;
  };
  return specifiers.map(binding).join("");
}

/** Gives the code for the default export's value. */
function lowerDefault(
  text: MagicString,
  node: ExportDefaultDeclaration,
  erase: (from: number, to: number) => void,
): string {
  const { declaration } = node;
  erase(node.start, declaration.start);
  if (declaration.type.endsWith("Declaration") && "id" in declaration && declaration.id) return declaration.id.name;
  text.appendLeft(declaration.start, "$kata.default=").appendLeft(node.end, ";");
  return "$kata.default";
}

function declaredBy(declaration: AnyNode): string[] {
  const owners = declaration.type === "VariableDeclaration" ? declaration.declarations : [declaration];
  const names: string[] = [];
  for (const { id } of owners as { id: AnyNode }[]) {
    if (id.type === "Identifier") names.push(id.name);
    else simple(id, { Pattern: (part) => part.type === "Identifier" && names.push(part.name) });
  }
  return names;
}

function spelling(name: Identifier | Literal): string {
  return name.type === "Identifier" ? name.name : JSON.stringify(name.value);
}
