import type { Order, Result } from "./protocol";
import { Remote } from "./workers/remote";
import { say } from "./labels";

const weightsFiles = import.meta.glob<string>("../../../variants/evaluations/*.txt", {
  query: "?url",
  import: "default",
  eager: true,
});

async function weightsCalled(name: string): Promise<string> {
  const address = weightsFiles[`../../../variants/evaluations/${name}.txt`];
  if (!address) return "";
  const response = await fetch(address);
  if (!response.ok) throw new Error("part of this page is missing from its host");
  return response.text();
}

/** Nothing is kept in a browser that forbids it. */
function inTab<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Does one job at a time in a worker of its own. A job that is no longer wanted stops at once. */
export class Thinking {
  private remote?: Remote<Order, Result>;
  private current?: Order;
  /** Set while the worker is busy. */
  private abandon?: () => void;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly deliver: (result: Result) => Promise<void>,
    private readonly complain: (message: string) => void,
  ) {}

  want(job: Order | undefined): void {
    if (job?.key === this.current?.key) return;
    this.abandon?.();
    this.current = job;
    if (job) void this.run(job, 2);
  }

  private async run(job: Order, tries: number): Promise<void> {
    try {
      // Another version of the page has another address, and may find something else.
      const name = `${import.meta.url} ${JSON.stringify(job.job)}`;
      const kept = job.isKept && inTab((storage) => storage.getItem(name));
      if (kept) {
        await this.deliver({ key: job.key, found: JSON.parse(kept) });
        return;
      }
      const text = await weightsCalled(job.weights);
      if (this.current !== job) return;
      const remote = this.livingRemote();
      this.abandon = () => remote.stop("it is no longer wanted");
      const result = await remote.ask({ ...job, text });
      this.abandon = undefined;
      if (job.isKept) inTab((storage) => storage.setItem(name, JSON.stringify(result.found)));
      await this.deliver(result);
    } catch {
      if (this.current !== job) return;
      if (tries > 1) return this.run(job, tries - 1);
      this.complain(say("cannotThink"));
    }
  }

  private livingRemote(): Remote<Order, Result> {
    if (!this.remote?.isAlive) {
      const worker = new Worker(new URL("./workers/thinker.ts", import.meta.url), { type: "module", name: "thinker" });
      this.remote = new Remote(worker, this.module);
    }
    return this.remote;
  }
}
