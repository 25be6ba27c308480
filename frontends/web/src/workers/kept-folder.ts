import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Reply } from "../protocol";

/** Version 1 of the browser's storage: the files of the desktop's data folder, by their paths. */
interface Schema extends DBSchema {
  files: { key: string; value: { path: string; bytes: Uint8Array; modified: number } };
  /** `revision` counts the changes, so that a tab can tell when another has made one. */
  counters: { key: "revision"; value: number };
}

type Transaction = IDBPTransaction<Schema, ["files", "counters"], "readwrite">;

/** A folder of the program's file system that is kept in IndexedDB and shared by every tab. */
export class KeptFolder {
  private database?: IDBPDatabase<Schema>;
  private revision = 0;
  /** The files that the browser has, each with its stamp. */
  private kept = new Map<string, string>();

  constructor(
    private readonly fs: typeof FS,
    private readonly root: string,
  ) {
    fs.mkdir(root);
  }

  /**
   * Runs `work` once, while no other tab can touch the folder, and tells it whether one has.
   * Changes that cannot be stored stay in memory, and are tried again the next time.
   */
  async use<Result>(work: (stale: boolean) => Result): Promise<[Result, Reply["unsaved"]]> {
    let transaction: Transaction;
    let stale: boolean;
    try {
      transaction = (await this.open()).transaction(["files", "counters"], "readwrite");
      stale = await this.load(transaction);
    } catch {
      this.database = undefined;
      return [work(false), "denied"];
    }
    const result = work(stale);
    try {
      await this.store(transaction);
      return [result, undefined];
    } catch (error) {
      return [result, error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "denied"];
    }
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    return (this.database ??= await openDB<Schema>("mancala", 1, {
      upgrade(database) {
        database.createObjectStore("files", { keyPath: "path" });
        database.createObjectStore("counters");
      },
    }));
  }

  private async load(transaction: Transaction): Promise<boolean> {
    const revision = (await transaction.objectStore("counters").get("revision")) ?? 0;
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
