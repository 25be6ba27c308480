import { say } from "./labels";

const mostMegabytes = { file: 8, backup: 128 };
const usualEncodings = [
  "windows-1252",
  "windows-1251",
  "windows-1254",
  "windows-1250",
  "windows-1258",
  "windows-1253",
  "windows-1255",
  "windows-1256",
  "windows-1257",
  "windows-874",
  "koi8-r",
  "gb18030",
  "big5",
  "shift_jis",
  "euc-kr",
  "macintosh",
  "utf-16le",
];
const longestSample = 80;

/** The start of a file's foreign text, as one encoding has it. */
export interface Spelling {
  encoding: string;
  sample: string;
}

/** Throws an error that names the file if it is too large to open. */
export async function checkSize(file: File): Promise<void> {
  const isBackup = (await file.slice(0, 100).text()).includes('"mancala-backup"');
  const most = mostMegabytes[isBackup ? "backup" : "file"];
  if (file.size > most << 20) throw new Error(say("fileIsTooLarge", { file: file.name, most }));
}

/** A byte-order mark overrides the encoding. */
export function textOfFile(file: File, encoding = "utf-8"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(say("fileIsUnreadable", { file: file.name })));
    reader.readAsText(file, encoding);
  });
}

/** What to choose between if the text, as it was read, has lost letters; otherwise nothing. */
export async function spellingsOf(file: File, text: string): Promise<Spelling[]> {
  const isSpoilt = (each: string) => each.includes("\uFFFD") || each.includes("\0");
  const isAsWritten = new Blob([text]).size === file.size && !text.includes("\0");
  if (!isSpoilt(text) || isAsWritten) return [];
  const readings = new Map<string, string>();
  for (const encoding of usualEncodings) {
    const reading = await textOfFile(file, encoding);
    if (!isSpoilt(reading) && !readings.has(reading)) readings.set(reading, encoding);
  }
  return [...readings.set(text, "utf-8")].map(([reading, encoding]) => ({ encoding, sample: sampleOf(reading) }));
}

/** The first words that have a foreign letter, or else the start of the text. */
function sampleOf(text: string): string {
  const start = text.slice(Math.max(0, text.search(/\P{ASCII}/u) - longestSample)).slice(0, 10_000);
  const words = new Set(start.split(/[ \t\r\n"{}]/).filter((word) => /\P{ASCII}/u.test(word)));
  return ([...words].join(" ") || text).slice(0, longestSample);
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
