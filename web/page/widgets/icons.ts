// The page's icons, each a line drawn in a box of 24 by 24.

const PATHS = {
  run: "M7 4.5v15l12-7.5z",
  stop: "M6.5 6.5h11v11h-11z",
  play: "m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14",
  learn: "m2 9 10-5 10 5-10 5zm4 2.5V17c3.5 3 8.5 3 12 0v-5.5",
  grade: "M9 5H5v16h14V5h-4M9 3h6v4H9zm0 11 2 2 4-4",
  fight: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3.5c0 3.5 1.5 5 3.7 5.3M17 6h3.5c0 3.5-1.5 5-3.7 5.3M12 15v5m-4 0h8",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8m0 3v.01",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5",
  examples: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  files: "M3 5h6l2 3h10v11H3z",
  file: "M6 3h8l5 5v13H6zm8 0v5h5",
  format: "M4 5h10M9 10h11M9 14.5h8M4 19.5h5",
  share: "m10 14 4-4m-3-3.5 1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  add: "M12 5v14M5 12h14",
  remove: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  close: "m6 6 12 12M18 6 6 18",
  right: "m5 12.5 4.5 4.5L19 7.5",
  alert: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4.5V13m0 3.5v.01",
  enlarge: "m7 9 5-5 5 5M7 15l5 5 5-5",
  back: "m14 6-6 6 6 6",
  next: "m10 6 6 6-6 6",
  rover:
    "M4 11h16v4H4zm4 0V6H6V4h5v2H8M6 17a1.5 1.5 0 1 0 .01 0M12 17a1.5 1.5 0 1 0 .01 0M18 17a1.5 1.5 0 1 0 .01 0M16 11l2-4",
  ant: "M12 4.5a2 2 0 1 0 .01 0M12 8.5v5m0 0c-4 1-3 7.5 0 7.5s4-6.5 0-7.5M11 4.5 9 2m4 2.5L15 2M5 7l2.5 3h9L19 7M4 13.5l3-1.5h10l3 1.5M5 20l2-5 5-3 5 3 2 5",
  chess: "M6 21h12M7 18l-3-10 5 4 3-8 3 8 5-4-3 10z",
  rockets: "M12 2c3.5 3 4.5 8 3 14H9C7.5 10 8.5 5 12 2M8.3 12 5 16v2l4-2m6.7-4 3.3 4v2l-4-2m-3 3v3m0-13v.01",
};

export type IconName = keyof typeof PATHS;

const SVG = "http://www.w3.org/2000/svg";

export function icon(name: IconName): SVGElement {
  const [svg, path] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
  path.setAttribute("d", PATHS[name]);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.classList.add("icon", `icon-${name}`);
  svg.ariaHidden = "true";
  svg.append(path);
  return svg;
}

/** A kata's own icon on its own colour. */
export function emblem(kata: string): HTMLElement {
  const element = Object.assign(document.createElement("span"), { className: `emblem emblem-${kata}` });
  element.append(icon(kata in PATHS ? (kata as IconName) : "play"));
  return element;
}
