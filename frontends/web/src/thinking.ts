import type { Job } from "./protocol";
import { Remote } from "./workers/remote";

type Result = Record<string, unknown>;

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

/** Does one job at a time in a worker of its own. A job that is no longer wanted stops at once. */
export class Thinking {
  private remote?: Remote<Job, Result>;
  private current?: Job;
  /** Set while the worker is busy. */
  private abandon?: () => void;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly deliver: (result: Result) => Promise<void>,
    private readonly complain: (message: string) => void,
  ) {}

  want(job: Job | undefined): void {
    if (job?.key === this.current?.key) return;
    this.abandon?.();
    this.current = job;
    if (job) void this.run(job, 2);
  }

  private async run(job: Job, tries: number): Promise<void> {
    try {
      const text = await weightsCalled(job.weights);
      if (this.current !== job) return;
      const remote = this.livingRemote();
      this.abandon = () => remote.stop("it is no longer wanted");
      const result = await remote.ask({ ...job, text });
      this.abandon = undefined;
      await this.deliver(result);
    } catch (error) {
      if (this.current !== job) return;
      if (tries > 1) return this.run(job, tries - 1);
      this.complain(`The computer cannot think: ${(error as Error).message}. Load the page again to go on.`);
    }
  }

  private livingRemote(): Remote<Job, Result> {
    if (!this.remote?.isAlive) {
      const worker = new Worker(new URL("./workers/thinker.ts", import.meta.url), { type: "module", name: "thinker" });
      this.remote = new Remote(worker, this.module);
    }
    return this.remote;
  }
}
