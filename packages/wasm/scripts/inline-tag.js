import { Node, NodeKind } from "assemblyscript";
import { Transform } from "assemblyscript/transform";

/** A doc comment that ends in `@inline`, right before the end of the text. */
const TAGGED = /@inline\s*\*\/\s*$/;

/**
 * Reads `@inline` at the end of a function's doc comment as AssemblyScript's decorator of that
 * name. A decorator on a function is not TypeScript, so Biome could not parse the kernels.
 */
export class InlineTag extends Transform {
  /** @param {import("assemblyscript").Parser} parser */
  afterParse(parser) {
    for (const source of parser.sources.filter(({ isLibrary }) => !isLibrary)) {
      for (const statement of source.statements) {
        const { kind, range } = statement;
        if (kind !== NodeKind.FunctionDeclaration) continue;
        if (!TAGGED.test(source.text.slice(0, range.start))) continue;
        const declaration = /** @type {import("assemblyscript").FunctionDeclaration} */ (statement);
        const name = Node.createIdentifierExpression("inline", range);
        declaration.decorators = [Node.createDecorator(name, null, range)];
      }
    }
  }
}
