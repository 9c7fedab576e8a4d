// Calls all that one module exports with wrong values. It runs in a scratch folder, in which
// the last line of progress.jsonl names the current call, and at the end holds the report.
import { openSync, readFileSync, writeSync } from "node:fs";
import { inspect } from "node:util";
import { wrongValues } from "./wrong-values.js";

const log = openSync("progress.jsonl", "w");
const report = (progress) => writeSync(log, `\n${JSON.stringify(progress)}`);
report("the imports");

const { QueenstoneError } = await import("@queenstone/core");
const { SAMPLES, SHARED } = await import("./samples.js");
const exports = await import(process.argv[2]);

/** For each name of a function, method or class, the declared keys of each of its parameters. */
const PARAMETERS = new Map(Object.entries(JSON.parse(readFileSync("parameters.json", "utf8"))));
/** How far into an argument's objects and arrays wrong values are put. */
const DEPTH = 3;
const GENERATOR_STEPS = 3;

const faults = [];
let refusals = 0;

const isPlain = (value) => Boolean(value) && Object.getPrototypeOf(value) === Object.prototype;
const isClass = (value) => typeof value === "function" && /^class\b/.test(String(value));

/** The names of an object's methods, without those that the language or Node gives it. */
function methodsOf(object) {
  if (isPlain(object))
    return Object.keys(object).filter((key) => typeof object[key] === "function");
  if (!isClass(object?.constructor) || object instanceof Error) return [];
  return ownMethods(object.constructor.prototype);
}

function ownMethods(object) {
  return Object.entries(Object.getOwnPropertyDescriptors(object))
    .filter(([key, { value }]) => key !== "constructor" && typeof value === "function")
    .map(([key]) => key);
}

/** The paths to a value's parts: itself, each key of a plain object, and an array's first entry. */
function pathsIn(value, depth, declaredKeys = []) {
  let keys = [];
  if (depth > 0 && Array.isArray(value)) keys = [0];
  if (depth > 0 && isPlain(value)) keys = [...new Set([...Object.keys(value), ...declaredKeys])];
  const below = keys.flatMap((key) => pathsIn(value[key], depth - 1).map((path) => [key, ...path]));
  return [[], ...below];
}

function replaced(value, [key, ...rest], part) {
  if (key === undefined) return part;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: replaced(value[key], rest, part) });
}

/** Makes one call, awaits its promise and advances its generator. */
async function attempt(label, { owner, key }, args) {
  report(label);
  const self = await owner();
  const outcome = { promised: false };
  try {
    const returned = isClass(self[key]) ? new self[key](...args) : self[key](...args);
    outcome.promised = returned instanceof Promise;
    outcome.value = await returned;
    if (typeof outcome.value?.next === "function") {
      for (let step = 0; step < GENERATOR_STEPS; step++) await outcome.value.next();
    }
  } catch (error) {
    Object.assign(outcome, { failed: true, error });
  }
  if (isClass(self[key])) await outcome.value?.dispose?.();
  return outcome;
}

function judge(label, { failed, error }) {
  if (!failed) return;
  if (error instanceof QueenstoneError && /^.+$/.test(error.message)) refusals++;
  else faults.push(`${label}: ${error instanceof Error ? error : inspect(error)}`);
}

/** Methods of the same name, such as every counter's `count`, can share an entry. */
function sampleFor(name, key, isMethod) {
  const sample =
    SAMPLES[`${process.argv[3]} ${name}`] ??
    SAMPLES[name] ??
    (isMethod ? SAMPLES[`.${key}`] : undefined);
  if (sample) return typeof sample === "function" ? { args: sample } : sample;
  if (isMethod && !PARAMETERS.get(key)?.length) return { args: () => [] };
  faults.push(`${name}: it has no entry in samples.js`);
}

async function misuseFunction(name, defaultOwner, key, isMethod) {
  const sample = sampleFor(name, key, isMethod);
  if (!sample) return;
  const target = { owner: sample.on ?? defaultOwner, key };
  const valid = await attempt(name, target, await sample.args());
  if (valid.failed ? !sample.refusal || valid.error.code !== sample.refusal : sample.refusal) {
    faults.push(`${name}: its sample call gave ${valid.error ?? "no refusal"}`);
    return;
  }
  const methods = isPlain(valid.value) ? methodsOf(valid.value) : [];

  const args = await sample.args();
  const declared = PARAMETERS.get(key) ?? [];
  for (let index = 0; index < Math.max(args.length, declared.length); index++) {
    for (const path of pathsIn(args[index], DEPTH, declared[index])) {
      for (const wrong of wrongValues()) {
        const place = [index + 1, ...path].join(".");
        const label = `${name} with argument ${place} = ${inspect(wrong, { breakLength: Infinity })}`;
        const outcome = await attempt(
          label,
          target,
          replaced(await sample.args(), [index, ...path], wrong),
        );
        if (valid.promised && !outcome.promised) faults.push(`${label}: it threw, but must reject`);
        else judge(label, outcome);
        // A wrong option that a factory lets through may only do harm when its product is used.
        if (!outcome.failed) await useOnce(name, label, outcome.value, methods);
      }
    }
  }
  if (methods.length > 0) {
    await misuseMethods(
      `${name}()`,
      async () => (await attempt(name, target, await sample.args())).value,
    );
  }
}

async function useOnce(name, label, product, methods) {
  for (const key of methods) {
    const args = await sampleFor(`${name}().${key}`, key, true)?.args();
    const use = `${label}, then ${key}`;
    if (args) judge(use, await attempt(use, { owner: () => product, key }, args));
  }
}

async function misuseMethods(name, owner) {
  // An object is of no use after `dispose`, so that is called last.
  const methods = methodsOf(await owner()).sort((a, b) => (a === "dispose") - (b === "dispose"));
  for (const key of methods) await misuseFunction(`${name}.${key}`, owner, key, true);
}

for (const [name, value] of Object.entries(exports)) {
  if (typeof value === "function") await misuseFunction(name, () => exports, name, false);
  else await misuseMethods(name, () => value);
  if (!isClass(value) || !SAMPLES[name]) continue;
  for (const key of ownMethods(value))
    await misuseFunction(`${name}.${key}`, () => value, key, false);
  const create = () => new value(...SAMPLES[name]());
  const shared = SHARED.includes(name) && create();
  await misuseMethods(name, () => shared || create());
}
report({ faults: [...new Set(faults)], refusals });
