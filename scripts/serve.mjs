// node scripts/serve.mjs FOLDER PORT [PATH]
import { serve } from "./static-server.mjs";

const [folder, port, path = "/"] = process.argv.slice(2);
try {
  const { origin } = await serve({ [path]: folder }, Number(port));
  console.log(`Reversi Board is at ${origin}${path}`);
} catch (error) {
  console.error(`Cannot serve on port ${port} (${error}). Choose another: make run PORT=8090`);
  process.exitCode = 1;
}
