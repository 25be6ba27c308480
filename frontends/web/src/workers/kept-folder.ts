import type { IDBPTransaction } from "idb";
import { type Database, databaseOf, type Schema } from "./database";

export type Unsaved = "full" | "denied" | undefined;

type Transaction = IDBPTransaction<Schema, ["files", "counters"], "readwrite">;

/** A folder of the program's file system that is kept in IndexedDB and shared by every tab. */
export class KeptFolder {
  private database?: Database;
  private revision = 0;
  /** Another tab has changed the folder, and the program has yet to be told. */
  private isStale = false;
  /** The files that the browser has, each with its stamp. */
  private kept = new Map<string, string>();

  constructor(
    private readonly fs: typeof FS,
    private readonly root: string,
    /** Where this copy of the page is on its host. */
    private readonly sitePath: string,
  ) {
    fs.mkdir(root);
  }

  /**
   * Runs `work` once, while no other tab can touch the folder, and tells it whether one has.
   * Changes that cannot be stored stay in memory, and are tried again the next time.
   */
  async use<Result>(work: (stale: boolean) => Result): Promise<[Result, Unsaved]> {
    const [result, unsaved] = await this.transact(() => {
      const stale = this.isStale;
      this.isStale = false;
      return work(stale);
    });
    // A browser may close the connection at any moment, and a new one then works.
    return [result, unsaved === "denied" ? (await this.transact(() => undefined))[1] : unsaved];
  }

  private async transact<Result>(work: () => Result): Promise<[Result, Unsaved]> {
    const transaction = await this.begin()
      .catch(() => this.begin())
      .catch(() => undefined);
    const result = work();
    if (!transaction) return [result, "denied"];
    try {
      await this.store(transaction);
      return [result, undefined];
    } catch (error) {
      return [result, error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "denied"];
    }
  }

  /** On failure it drops the connection, so that the next call makes another. */
  private async begin(): Promise<Transaction> {
    try {
      this.database ??= await databaseOf(this.sitePath);
      const transaction = this.database.transaction(["files", "counters"], "readwrite");
      if (await this.load(transaction)) this.isStale = true;
      return transaction;
    } catch (error) {
      this.database?.close();
      this.database = undefined;
      throw error;
    }
  }

  private async load(transaction: Transaction): Promise<boolean> {
    const revision = Number((await transaction.objectStore("counters").get("revision")) ?? 0);
    if (revision === this.revision) return false;
    if (revision < this.revision) this.kept.clear(); // The browser was cleared, so store it all again.
    const files = await transaction.objectStore("files").getAll();
    for (const [path, stamp] of this.stamps()) {
      if (this.kept.get(path) === stamp) this.fs.unlink(`${this.root}/${path}`);
    }
    for (const { path, bytes, modified } of files) {
      const file = `${this.root}/${path}`;
      this.fs.mkdirTree(file.slice(0, file.lastIndexOf("/")));
      this.fs.writeFile(file, bytes);
      this.fs.utime(file, modified, modified);
    }
    this.kept = new Map(files.map(({ path }) => [path, this.stampOf(path)]));
    this.revision = revision;
    return true;
  }

  private async store(transaction: Transaction): Promise<void> {
    const now = new Map(this.stamps());
    const changed = [...now.keys()].filter((path) => this.kept.get(path) !== now.get(path));
    const gone = [...this.kept.keys()].filter((path) => !now.has(path));
    if (changed.length + gone.length === 0) return;
    const files = transaction.objectStore("files");
    await Promise.all([
      transaction.done,
      ...changed.map((path) => files.put(this.read(path))),
      ...gone.map((path) => files.delete(path)),
      transaction.objectStore("counters").put(this.revision + 1, "revision"),
    ]);
    this.kept = now;
    this.revision += 1;
  }

  private read(path: string): Schema["files"]["value"] {
    const file = `${this.root}/${path}`;
    return { path, bytes: this.fs.readFile(file), modified: this.fs.stat(file).mtime.getTime() };
  }

  /** It differs after any change, since the program replaces a file with a new one. */
  private stampOf(path: string): string {
    const { ino, size, mtime } = this.fs.stat(`${this.root}/${path}`);
    return `${ino} ${size} ${mtime.getTime()}`;
  }

  private *stamps(folder = ""): Generator<[path: string, stamp: string]> {
    for (const name of this.fs.readdir(`${this.root}/${folder}`)) {
      if (name === "." || name === "..") continue;
      const path = folder + name;
      if (this.fs.isDir(this.fs.stat(`${this.root}/${path}`).mode)) yield* this.stamps(`${path}/`);
      else yield [path, this.stampOf(path)];
    }
  }
}
