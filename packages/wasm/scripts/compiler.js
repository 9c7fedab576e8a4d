// How a kernel gets from AssemblyScript to WebAssembly: the compiler's flags, the two tags that it
// reads in doc comments, the removal of assertions, the pass that lets the engine pause, and the
// function names that a profiler shows.

import { CommonFlags, Node, NodeKind } from "assemblyscript";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { Transform } from "assemblyscript/transform";

const FLAGS = ["--runtime", "stub", "--outFile", "out.wasm"];
/** 16 MB, in pages. A kernel's own flags come later, and may raise it. */
const MEMORY = ["--maximumMemory", "256"];
const RELEASE = ["-O3", "--noAssert", "--use", "abort="];
/** A failed assertion calls the import `env.abort` with its message, file and line. */
const CHECKED = ["-O1"];

/** A doc comment that ends in `@inline`, right before the end of the text. */
const INLINE_TAG = /@inline\s*\*\/\s*$/;
/** A one-line doc comment that ends in `@shared`, and the name of the constant that follows it. */
const SHARED_TAG = /\/\*\*(.*)@shared \*\/\s*(?:export )?const (\w+)/g;

/**
 * Reads `@inline` at the end of a function's doc comment as AssemblyScript's decorator of that
 * name. A decorator on a function is not TypeScript, so Biome could not parse the kernels.
 */
class InlineTag extends Transform {
  /** @param {import("assemblyscript").Parser} parser */
  afterParse(parser) {
    for (const source of parser.sources.filter(({ isLibrary }) => !isLibrary)) {
      for (const statement of source.statements) {
        const { kind, range } = statement;
        if (kind !== NodeKind.FunctionDeclaration) continue;
        if (!INLINE_TAG.test(source.text.slice(0, range.start))) continue;
        const declaration = /** @type {import("assemblyscript").FunctionDeclaration} */ (statement);
        const name = Node.createIdentifierExpression("inline", range);
        declaration.decorators = [Node.createDecorator(name, null, range)];
      }
    }
  }
}

/**
 * Removes the `assert(...)` statements of a release build. With `--noAssert` alone the compiler still
 * evaluates their arguments, which keeps their loads and changes the code around them.
 */
class DropAssertions extends Transform {
  /** @param {import("assemblyscript").Parser} parser */
  afterParse(parser) {
    for (const source of parser.sources) if (!source.isLibrary) dropAssertions(source);
  }
}

/** @typedef {Node & { statements?: Nested[], body?: Nested, ifTrue?: Nested, ifFalse?: Nested }} Nested */

/** @param {Nested} node */
function dropAssertions(node) {
  const { statements = [], body, ifTrue, ifFalse } = node;
  for (const child of [...statements, body, ifTrue, ifFalse]) if (child) dropAssertions(child);
  node.statements &&= statements.filter(({ range }) => !range.toString().startsWith("assert("));
}

/** Turns the constants of the search's parameters into variables, which the host can then set. */
class TunableParameters extends Transform {
  /** @param {import("assemblyscript").Parser} parser */
  afterParse({ sources }) {
    const source = sources.find(({ internalPath }) => internalPath.endsWith("engine/parameters"));
    for (const statement of source?.statements ?? []) {
      const { declarations } = /** @type {import("assemblyscript").VariableStatement} */ (
        statement
      );
      for (const declaration of declarations) declaration.flags &= ~CommonFlags.Const;
    }
  }
}

/**
 * Puts the constant arguments of inlined functions in place before the optimiser runs. It would
 * otherwise merge two inlined copies of a loop, and test at run time what the constants decide.
 */
class SpecialiseInlined extends Transform {
  /** @param {binaryen.Module} module */
  afterCompile(module) {
    module.runPasses(["precompute-propagate"]);
  }
}

/**
 * Declares each integer constant that is tagged `@shared` in TypeScript, with the value that the
 * compiler found for it, so that the host never keeps a copy by hand.
 * @param {import("assemblyscript").Source[]} sources
 * @param {binaryen.Module} module
 * @returns {string}
 */
function sharedConstants(sources, module) {
  const declarations = sources.flatMap(({ text, internalPath }) =>
    [...text.matchAll(SHARED_TAG)].map(([, comment, name]) => {
      const { mutable, init } = binaryen.getGlobalInfo(module.getGlobal(`${internalPath}/${name}`));
      if (mutable) throw new Error(`${name} is not known at compile time`);
      const { value } = /** @type {binaryen.ConstInfo} */ (binaryen.getExpressionInfo(init));
      const doc = comment.trim() && `/**${comment}*/\n`;
      return `${doc}export const ${name} = ${value};\n`;
    }),
  );
  return declarations.join("");
}

/**
 * Writes an optimised module once more, with a name section after its code. The compiler's `--debug`
 * flag would add one too, but it takes a second compilation and changes the code.
 * @param {binaryen.Module} module
 * @param {Buffer} stripped The same module without names, which must be the start of the result.
 * @returns {Buffer<ArrayBuffer>}
 */
function withNames(module, stripped) {
  binaryen.setDebugInfo(true);
  const named = Buffer.from(module.emitBinary());
  binaryen.setDebugInfo(false);
  if (stripped.equals(named.subarray(0, stripped.length))) return named;
  throw new Error("adding function names changed the kernel's code");
}

/**
 * @param {string[]} args The entry files and any further flags.
 * @param {{ checked?: boolean, tunable?: boolean }} [options] A checked build keeps its assertions,
 *   and in a tunable one the search's parameters are variables.
 * @returns {Promise<{ bytes: Buffer, named: Buffer, constants: string }>} The module without and with
 *   function names, and its shared constants.
 */
export async function compile(args, { checked = false, tunable = false } = {}) {
  const result = { bytes: Buffer.alloc(0), named: Buffer.alloc(0), constants: "" };
  /** @type {binaryen.Module} The compiler optimises it in place, and frees it when it returns. */
  let compiled;
  class SharedTag extends Transform {
    /** @param {import("assemblyscript").Parser} parser */
    afterParse({ sources }) {
      this.sources = sources;
    }

    /** @param {binaryen.Module} module */
    afterCompile(module) {
      result.constants = sharedConstants(this.sources ?? [], module);
      compiled = module;
    }
  }
  const transforms = [
    ...(checked ? [] : [DropAssertions, SpecialiseInlined]),
    ...(tunable ? [TunableParameters] : []),
  ];
  const { error } = await asc.main(
    [...MEMORY, ...args, ...FLAGS, ...(checked ? CHECKED : RELEASE)],
    {
      stderr: process.stderr,
      // @ts-expect-error asc takes a transform's class too, though its types name only instances.
      transforms: [InlineTag, SharedTag, ...transforms],
      writeFile(_name, bytes) {
        result.bytes = Buffer.from(bytes);
        result.named = withNames(compiled, result.bytes);
      },
    },
  );
  if (error) throw error;
  return result;
}

/**
 * Lets the engine's import `pause` suspend it, with Binaryen's Asyncify. Only the functions that can
 * reach that import change. A search can then share its thread, and be stopped without shared memory.
 * @param {{ named: Buffer }} kernel
 * @returns {{ bytes: Buffer, named: Buffer }} The new module, without and with function names.
 */
export function asCoroutine(kernel) {
  const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt, SIMD128 } =
    binaryen.Features;
  const module = binaryen.readBinary(kernel.named);
  module.setFeatures(
    BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt | SIMD128,
  );
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setPassArgument("asyncify-imports", "nodes.pause");
  module.runPasses(["asyncify"]);
  module.optimize();
  const bytes = Buffer.from(module.emitBinary());
  const named = withNames(module, bytes);
  module.dispose();
  return { bytes, named };
}
