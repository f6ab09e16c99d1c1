// The page's one connection to kata's workers.

import { compile, Kata } from "../worker/client.ts";
import { Grader } from "../worker/grade/client.ts";
import { attachment, bundled } from "./bundled.ts";

/** Settles once kata can run, or is known not to. */
export const compiled = attachment("module").then(compile);

export const kata = new Kata(compiled, bundled.worker);

/** Whether the site's other files can be fetched, which a page on disk may not do. */
export const isSite = "site" in document.documentElement.dataset && location.protocol !== "file:";

export const grader = new Grader(kata, isSite ? new URL("pyodide/", location.href).href : undefined);
