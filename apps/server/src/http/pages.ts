import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readCode } from "@dice-night/protocol";
import { type Request, type Response, Router } from "express";
import sirv from "sirv";
import type { Settings } from "../settings.ts";
import { safeHost } from "./security.ts";

const NAME = "Dice Night";

/** Serves the built page from `folder`. Under `npm run dev` there is none, since Vite serves it. */
export function pages(folder: string, { publicUrl }: Settings): Router {
  const router = Router();
  const indexFile = join(folder, "index.html");
  if (!existsSync(indexFile)) return router;
  const template = readFileSync(indexFile, "utf8");

  function sendPage(request: Request, response: Response, title = NAME): void {
    const host = safeHost(request);
    const origin = publicUrl ?? (host ? `${request.secure ? "https" : "http"}://${host}` : "");
    response.set("Cache-Control", "no-cache").type("html");
    response.send(template.replaceAll("__ORIGIN__", () => origin).replaceAll("__TITLE__", title));
  }

  router.get(["/", "/index.html", "/games{/:id}", "/rules{/:game}"], (request, response) =>
    sendPage(request, response),
  );
  // Whether the table exists is for the page to ask, under the limit on wrong codes.
  router.get("/:code{/tv}", (request, response, next) => {
    const code = readCode(request.params.code);
    if (code) sendPage(request, response, `Join table ${code} on ${NAME}`);
    else next();
  });
  router.use(
    sirv(folder, {
      brotli: true,
      gzip: true,
      etag: true,
      extensions: [],
      setHeaders(response, path) {
        const hashed = path.startsWith("/assets/");
        response.setHeader("Cache-Control", hashed ? "public, max-age=31536000, immutable" : "public, max-age=3600");
      },
    }),
  );
  // A mistyped link gets the page, which can say so kindly.
  return router.get("/{*path}", (request, response, next) => {
    if (request.headers.accept?.includes("text/html")) sendPage(request, response.status(404));
    else next();
  });
}
