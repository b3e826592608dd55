import { existsSync, readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { routeOf } from "@dice-night/protocol";
import { type Request, type Response, Router } from "express";
import onHeaders from "on-headers";
import sirv from "sirv";
import type { Addresses } from "./addresses.ts";
import { safeHost } from "./security.ts";

const editPreview = (html: string, property: string, edit: (content: string) => string): string =>
  html.replace(new RegExp(`(?<=property="og:${property}" content=")[^"]*`), (content) => edit(content));

/** Browsers learn of a new release by these. */
const ALWAYS_FRESH = ["/sw.js", "/release.json"];

function setCaching(response: ServerResponse, path: string): void {
  if (!path.startsWith("/assets/")) {
    response.setHeader("Cache-Control", ALWAYS_FRESH.includes(path) ? "no-cache" : "public, max-age=3600");
    return;
  }
  response.setHeader("Cache-Control", "public, max-age=31536000, immutable");
  // Nobody asks whether such a file has changed, and a first visit pays for each header a dozen times.
  onHeaders(response, () => {
    for (const validator of ["ETag", "Last-Modified"]) response.removeHeader(validator);
  });
}

/** The id of the built page in `folder`, where there is one. */
export function releaseIn(folder: string): string | undefined {
  const file = join(folder, "release.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).id : undefined;
}

/** Of the page that a request is for. A proxy that does not say is taken to hold a certificate, as nearly all do. */
export function originOf(request: Request): string {
  const host = safeHost(request.host);
  const isProxied = request.get("x-forwarded-for") !== undefined && !/:\d+$/.test(host ?? "");
  const scheme = request.get("x-forwarded-proto") ?? (isProxied ? "https" : "http");
  return host ? `${scheme.startsWith("https") ? "https" : "http"}://${host}` : "";
}

/** Serves the built page from `folder`. Under `npm run dev` there is none, since Vite serves it. */
export function pages(folder: string, base: string, addresses: Addresses): Router {
  const router = Router();
  const indexFile = join(folder, "index.html");
  if (!existsSync(indexFile)) return router;
  const shell = readFileSync(indexFile, "utf8")
    .replace(/(?<= (?:src|href)=")\.?\//g, `${base}/`)
    .replace("<html", base ? `<html data-base="${base}"` : "$&");

  /**
   * The shell is a whole page at any address. Only a link's preview gains by knowing which. It has no `og:url`, which a
   * chat app would open in place of the link, and without the link's fragment.
   */
  function sendPage(request: Request, response: Response, code?: string): void {
    const site = addresses.publicUrl ?? originOf(request);
    const titled = editPreview(shell, "title", (name) => (code ? `Join table ${code} on ${name}` : name));
    const page = editPreview(titled, "image", (path) => `${site}/${basename(path)}`);
    response.set("Cache-Control", "no-cache").vary("Accept-Encoding").type("html");
    if (request.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(gzipSync(page));
    else response.send(page);
  }

  // Whether a table exists is for the page to ask, under the limit on wrong codes.
  router.get("/{*path}", (request, response, next) => {
    const route = routeOf(request.path);
    if (route.page === "missing") next();
    else sendPage(request, response, "code" in route ? route.code : undefined);
  });
  router.use(sirv(folder, { brotli: true, gzip: true, etag: true, extensions: [], setHeaders: setCaching }));
  // A mistyped link gets the page, which can say so kindly.
  return router.get("/{*path}", (request, response, next) => {
    if (request.headers.accept?.includes("text/html") && !request.path.startsWith("/assets/"))
      sendPage(request, response.status(404));
    else next();
  });
}
