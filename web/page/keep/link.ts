// What follows `#` in the page's address. docs/playground.md lists the forms, which later versions must still open.

const VERSION = "1";

export interface Link {
  /** The job, and what it is to show, such as `["grade", "rover"]`. */
  place: string[];
  file?: SharedFile;
  /** A `damaged` link is opened as far as it can be read. A `newer` one is not opened. */
  problem?: "damaged" | "newer";
}

export interface SharedFile {
  name: string | undefined;
  text: string;
}

export function parseLink(hash: string): Link {
  // The code comes last and takes all the rest, so it may have an `&` of its own.
  const [, head = "", code] = /^(.*?)(?:(?:^|&)code=(.*))?$/s.exec(hash.replace(/^#/, "")) ?? [];
  const fields = new URLSearchParams(head);
  if (fields.has("v") && fields.get("v") !== VERSION) return { place: ["play"], problem: "newer" };
  const place = (fields.get("to") ?? (code === undefined && head ? head : "play")).split("/");
  if (code === undefined) return fields.has("v") ? { place, problem: "damaged" } : { place };
  const { text, isWhole } = decode(code);
  const file = { name: fields.get("name") ?? undefined, text: text.replace(/\r\n?/g, "\n") };
  return isWhole ? { place, file } : { place, file, problem: "damaged" };
}

/** A link that was cut short, or has a bare `%`, still gives all the rest. */
function decode(code: string): { text: string; isWhole: boolean } {
  try {
    return { text: decodeURIComponent(code), isWhole: true };
  } catch {
    const literal = code.replace(/[+&]/g, encodeURIComponent);
    return { text: new URLSearchParams(`code=${literal}`).get("code") ?? "", isWhole: false };
  }
}

/** A script for Play has the short form, without a name. */
export function formatLink(place: string[], { name = "", text }: SharedFile): string {
  if (place[0] === "play") return `#code=${encode(text)}`;
  return `#v=${VERSION}&to=${place.join("/")}&name=${encode(name)}&code=${encode(text)}`;
}

/** Chat programs end a link at punctuation that `encodeURIComponent` leaves as it is. */
function encode(text: string): string {
  const escape = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd")).replace(/[!'()*~]|[._-]$/g, escape);
}
