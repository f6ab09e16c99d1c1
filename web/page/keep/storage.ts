// What the browser keeps between visits. docs/playground.md lists the keys, which later versions must still read.

/** The number is the version of the format. */
const PREFIX = "kata/1/";

/** What the browser has refused to keep, because it is full or keeps nothing. It lasts until the page closes. */
const unkept = new Map<string, string>();

/** What is not even offered to the browser, where it would crowd out the user's own work. */
const held = new Map<string, string>();

/** Tells of a `change` in what is `unkept`. */
export const keeping = new EventTarget();

/** Even naming `localStorage` throws where the user has forbidden it. */
function attempt<T>(use: (storage: Storage) => T): { value: T } | undefined {
  try {
    return { value: use(localStorage) };
  } catch {
    return undefined;
  }
}

export function read(key: string): string | undefined {
  return held.get(key) ?? unkept.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key))?.value ?? undefined;
}

export function hold(key: string, value: string): void {
  remove(key);
  held.set(key, value);
}

export function write(key: string, value: string): void {
  held.delete(key);
  if (attempt((storage) => storage.setItem(PREFIX + key, value))) unkept.delete(key);
  else unkept.set(key, value);
  keeping.dispatchEvent(new Event("change"));
}

export function remove(key: string): void {
  attempt((storage) => storage.removeItem(PREFIX + key));
  unkept.delete(key);
  held.delete(key);
  // There may be room for these now.
  for (const [each, value] of [...unkept]) write(each, value);
  keeping.dispatchEvent(new Event("change"));
}

/** The rest of each key that starts with `start`. */
export function keysAfter(start: string): string[] {
  const stored = attempt((storage) => Object.keys(storage))?.value ?? [];
  const all = new Set([...stored, ...[...unkept.keys(), ...held.keys()].map((key) => PREFIX + key)]);
  return [...all].filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice((PREFIX + start).length));
}

/** Whether closing the page would lose any of the user's files. */
export const isWorkAtRisk = () => [...unkept.keys()].some((key) => key.startsWith("file/"));

/** Calls back whenever another tab may have changed something. A tab that was asleep has missed the events. */
export function watchOtherTabs(changed: () => void, signal: AbortSignal): void {
  for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, changed, { signal });
}

export interface Setting {
  get(): string | undefined;
  set(value: string): void;
  clear(): void;
}

export function setting(key: string): Setting {
  return { get: () => read(key), set: (value) => write(key, value), clear: () => remove(key) };
}
