export const COMPASS = ["north", "east", "south", "west"];
export const STEPS = { north: [0, 1], east: [1, 0], south: [0, -1], west: [-1, 0] };
