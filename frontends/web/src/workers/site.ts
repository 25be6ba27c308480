import type { Reply } from "../protocol";
import { KeptFolder, type Unsaved } from "./kept-folder";
import { call, serve } from "./serve";

/** `unsaved` is set when the browser would not keep what has changed. */
export type KeptReply = Reply & { unsaved?: Unsaved };

serve((program) => {
  const folder = new KeptFolder(program.FS, "/data", new URL("..", location.href).pathname);
  return async (request): Promise<KeptReply> => {
    const [reply, unsaved] = await folder.use((isStale) => call(program, "_show", { ...request, isStale }) as Reply);
    return { ...reply, unsaved };
  };
});
