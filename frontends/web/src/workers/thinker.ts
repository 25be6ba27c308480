import { call, serve } from "./serve";

serve((program) => (job) => call(program, "_think", job));
