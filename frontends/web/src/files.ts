const mostMegabytes = 8;

/** Throws an error that names the file and says why it cannot be read. */
export async function textOfFile(file: File): Promise<string> {
  if (file.size > mostMegabytes << 20) {
    throw new Error(`${file.name}: a file may be at most ${mostMegabytes} MB here.`);
  }
  const [{ detect }, contents] = await Promise.all([import("chardet"), file.arrayBuffer()]);
  const bytes = new Uint8Array(contents);
  try {
    return new TextDecoder(detect(bytes) ?? undefined, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name}: this is not text that can be read here. Save it as UTF-8.`);
  }
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
