// Which exercises there are, and which the user has passed.

import { bundled, type Exercise } from "../../bundled.ts";
import { read, write } from "../../keep/storage.ts";
import { courseWords } from "../../words/say.ts";

export const { exercises } = bundled.course;

export const exercisesOf = (kata: string) => exercises.filter((exercise) => exercise.kata === kata);

export const addressOf = ({ kata, id }: Exercise) => `#learn/${kata}/${id}`;

export const wordsOf = ({ kata, id }: Exercise, part: "" | ".task" | ".hint" = "") =>
  courseWords.text(`${kata}-${id}${part}`);

export const isPassed = ({ kata, id }: Exercise) => read(`passed/${kata}/${id}`) !== undefined;

export const markPassed = ({ kata, id }: Exercise) => write(`passed/${kata}/${id}`, "yes");
