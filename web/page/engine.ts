// The page's one connection to kata's workers.

import { compile, Kata } from "../worker/client.ts";
import { Grader } from "../worker/grade/client.ts";
import { attachment, bundled } from "./bundled.ts";

/** Settles once kata can run, or is known not to. */
export const compiled = attachment("module").then(compile);

export const kata = new Kata(compiled, bundled.worker);

const folder = document.documentElement.dataset.pyodide;

/** Pyodide is fetched from beside the site, which a page on disk may not do. */
export const pyodide = folder && location.protocol !== "file:" ? new URL(folder, location.href).href : undefined;

export const grader = new Grader(kata, pyodide);
