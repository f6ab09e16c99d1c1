// An event loop that runs inside one synchronous call. Its timers are due without any waiting.

import Polyfill from "promise-polyfill";

type Task = () => void;

interface Timer {
  due: number;
  task: Task;
}

/** The only kind of promise that a solution sees. Its callbacks go to the loop that is `current`. */
export const LoopPromise: PromiseConstructor = Polyfill;

export class Loop {
  static current: Loop | undefined;
  /** Is given what a task throws, and any rejection that nothing handles. */
  readonly #onError: (error: unknown) => void;
  readonly #microtasks: Task[] = [];
  /** By their numbers, in the order in which they were set. */
  readonly #timers = new Map<number, Timer>();
  #timersSet = 0;
  #time = 0;

  static {
    Object.assign(Polyfill, {
      _immediateFn: (task: Task) => Loop.current?.soon(task),
      _unhandledRejectionFn: (error: unknown) => Loop.current && Loop.current.#onError(error),
    });
  }

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  soon(task: Task): void {
    this.#microtasks.push(task);
  }

  after(milliseconds: number, task: Task, repeats = false): number {
    const id = ++this.#timersSet;
    const set = () => this.#timers.set(id, { due: this.#time + milliseconds, task: repeats ? again : task });
    const again = () => {
      set();
      task();
    };
    set();
    return id;
  }

  cancel(id: number): void {
    this.#timers.delete(id);
  }

  /** Runs tasks until none is left or it `isDone`. `onWait` is told the milliseconds before each timer. */
  run(isDone: () => boolean, onWait: (milliseconds: number) => void): void {
    while (!isDone()) {
      let task = this.#microtasks.shift();
      if (!task) {
        if (this.#timers.size === 0) return;
        const [id, timer] = [...this.#timers].reduce((first, other) => (other[1].due < first[1].due ? other : first));
        this.#timers.delete(id);
        onWait(timer.due - this.#time);
        [this.#time, task] = [timer.due, timer.task];
      }
      try {
        task();
      } catch (error) {
        this.#onError(error);
      }
    }
  }
}
