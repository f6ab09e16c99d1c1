export interface Cell {
  x: number;
  y: number;
}

export enum Heading {
  North = "N",
  East = "E",
  South = "S",
  West = "W",
}
