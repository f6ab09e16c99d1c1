// JavaScript solutions, run by the browser's own engine with the command's runner.

import { finish, Session } from "../../../../adapters/solutions/javascript/portable/session.cjs";
import { FOLDER, type Interpreter, type Runner } from "../run.ts";
import { stackOf } from "./errors.ts";
import { LoopPromise } from "./loop.ts";
import { FILE } from "./node.ts";
import { Process, Script } from "./process.ts";

export function javascript(source: string): Interpreter {
  const script = new Script(source);
  return {
    startRunner: () => runner(script),
    runProgram(input, run) {
      const process = new Process(script, input);
      process.enter(run);
      try {
        void process.start();
        process.wait();
        if (!run.isOver()) process.node.process.emit("exit");
      } catch (error) {
        process.crash(error);
      }
      run.end({ exited: process.node.process.exitCode });
    },
  };
}

function runner(script: Script): Runner {
  const process = new Process(script);
  let session: Session | undefined;
  const open = () =>
    new Session({
      files: process.files,
      process: process.node.process,
      resolve: () => FILE,
      read: () => script.source,
      run: (_file, milliseconds) => process.load(milliseconds),
      compile: (body, parameters) => process.compile(body, parameters),
      stackOf,
    });
  return {
    exchange(request, run) {
      process.enter(run);
      let reply: string | undefined;
      const replied = finish((session ??= open()).replyTo(JSON.parse(request)), LoopPromise);
      void replied.then((value) => (reply = JSON.stringify(value).replaceAll(FOLDER, "")));
      process.wait(() => reply !== undefined);
      // Node ends when all that is left is a promise which nothing will settle.
      if (reply === undefined) run.end({ exited: 0 });
      return reply;
    },
    end: () => undefined,
  };
}
