/* eslint no-unused-vars: "off" -- The page's other script uses these. */
const RIGHT_OF = { N: "E", E: "S", S: "W", W: "N" };
const LEFT_OF = { N: "W", E: "N", S: "E", W: "S" };
