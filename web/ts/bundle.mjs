// Trunk's build hook: bundles the TypeScript into the site.
import process from "node:process";
import { build } from "esbuild";

await build({
  entryPoints: ["web/ts/page.ts"],
  outdir: process.env.TRUNK_STAGING_DIR,
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
});
