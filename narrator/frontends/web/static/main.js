import { showProgress } from "./splash.js";
import { openTransport } from "./transport.js";

await openTransport({ message: () => {}, status: showProgress });
