// The worker's global object, made to look like Node's, and given to one of a solution's processes at a time.

/** Of the browser's names in small letters, these are Node's too. A solution may well use `name` or `location` as its own. */
const SHARED = new Set(
  `globalThis undefined eval parseInt parseFloat isNaN isFinite decodeURI decodeURIComponent encodeURI encodeURIComponent
   escape unescape performance structuredClone atob btoa crypto constructor`.split(/\s+/),
);

const { defineProperties, getOwnPropertyDescriptors, getOwnPropertyNames, getPrototypeOf } = Object;

let plain: PropertyDescriptorMap | undefined;
let owner: Globals | undefined;

function withoutTheBrowser(): PropertyDescriptorMap {
  for (let holder: object = globalThis; holder !== Object.prototype; holder = getPrototypeOf(holder) as object) {
    for (const name of getOwnPropertyNames(holder)) {
      if (/^[a-z]/.test(name) && !SHARED.has(name)) Reflect.deleteProperty(holder, name);
    }
  }
  return getOwnPropertyDescriptors(globalThis);
}

/** One process's global variables. It changes the worker for good, so a worker grades only one solution. */
export class Globals {
  /** Those that differ from the plain ones, while another process has its turn. */
  #own: PropertyDescriptorMap;

  constructor(values: object) {
    this.#own = getOwnPropertyDescriptors(values);
  }

  enter(): void {
    if (owner === this) return;
    plain ??= withoutTheBrowser();
    if (owner) owner.#leave(plain);
    defineProperties(globalThis, this.#own);
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    owner = this;
  }

  #leave(plain: PropertyDescriptorMap): void {
    const present = getOwnPropertyDescriptors<object>(globalThis);
    this.#own = {};
    for (const name in present) {
      const [own, original] = [present[name], plain[name]];
      if (!own?.configurable || (original && Object.is(own.value, original.value))) continue;
      this.#own[name] = own;
      if (original) defineProperties(globalThis, { [name]: original });
      else Reflect.deleteProperty(globalThis, name);
    }
  }
}
