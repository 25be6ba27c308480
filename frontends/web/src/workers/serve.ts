import start, { type Program } from "@module/mancala.js";

/** The first message to a worker. It holds the lock for as long as it lives. */
export interface Greeting {
  module: WebAssembly.Module;
  lock: string;
}

/** Calls one of the two functions of `app/main.cpp`. */
export function call(program: Program, name: "_show" | "_think", message: object): unknown {
  const text = program.stringToNewUTF8(JSON.stringify(message));
  const answer = program.UTF8ToString(program[name](text));
  program._free(text);
  return JSON.parse(answer);
}

function holdLock(name: string): Promise<unknown> {
  return new Promise((held) => {
    navigator.locks.request(name, () => new Promise(() => held(true))).catch(() => held(false));
  });
}

/** Makes this worker answer each message, as `Remote` expects. Any failure is an error event. */
export function serve(answerer: (program: Program) => (message: object) => unknown): void {
  addEventListener("unhandledrejection", (event) => reportError(event.reason));
  onmessage = async ({ data: { module, lock } }: MessageEvent<Greeting>) => {
    const answer = answerer(
      await start({
        instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done),
      }),
    );
    onmessage = async ({ data }: MessageEvent<object>) => postMessage(await answer(data));
    postMessage(isSecureContext && (await holdLock(lock)));
  };
}
