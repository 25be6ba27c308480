declare module "@module/mancala.js" {
  export interface Program extends Pick<EmscriptenModule, "_free"> {
    FS: typeof FS;
    _show(request: number): number;
    _think(job: number): number;
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
  }

  export default function start(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Program>;
}
