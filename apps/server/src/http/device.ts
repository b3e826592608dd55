import { Refusal, readShape } from "@dice-night/engine";
import { type DeviceAnswer, type DeviceRequest, deviceShape, LIMITS, Objected } from "@dice-night/protocol";
import { type Request, Router } from "express";
import { COPY_LASTS_MS } from "../store/device-copies.ts";
import { COOKIE_NAME, DeviceCookie } from "./device-cookie.ts";
import { only } from "./errors.ts";
import { originOf } from "./pages.ts";
import type { Parts } from "./parts.ts";

const PATH = "/device";

/** A copy is JSON within JSON, where each of its quotes takes two bytes. */
const MAX_BODY_BYTES = 2 * LIMITS.copyBytes + LIMITS.requestBytes;

/** No other origin can send JSON without a leave that we never give. A browser that says where it is from must be from here. */
function isFromOwnPage(request: Request, publicUrl: string | undefined): boolean {
  const [site, origin] = [request.get("sec-fetch-site"), request.get("origin")];
  const hosts = [request.host, publicUrl && new URL(publicUrl).host];
  const isOwn = site ? site === "same-origin" : !origin || hosts.includes(origin.replace(/^https?:\/\//, ""));
  return isOwn && Boolean(request.is("application/json"));
}

function readBody(bytes: Uint8Array): DeviceRequest {
  try {
    const body = readShape(deviceShape, JSON.parse(Buffer.from(bytes).toString()), "badRequest", "The body");
    if (Buffer.byteLength(body.copy ?? "") <= LIMITS.copyBytes) return body;
  } catch (error) {
    throw error instanceof SyntaxError ? new Refusal("badRequest", "The body is not valid JSON.") : error;
  }
  throw new Objected({ cause: "tooLarge", bytes: LIMITS.copyBytes });
}

/** The one route that a browser's cookie goes to, by which a wiped browser gets its token and its games back. */
export function deviceRoute({ store: { copies }, limits, settings, addresses }: Parts): Router {
  /** A page stores a copy only over the one that it has seen. Any other, it is sent first. */
  async function exchange(
    request: Request,
    cookie: DeviceCookie,
    body: DeviceRequest,
  ): Promise<Omit<DeviceAnswer, "keep">> {
    const { copyId, token } = cookie;
    const revision = await copies.revisionOf(copyId);
    if (revision !== 0 && revision !== body.revision) {
      const stored = await copies.read(copyId);
      limits.spendOnCopy(request, stored?.data.length ?? 0);
      // The page replaces one that is damaged.
      const copy = stored && (await cookie.unseal(stored.data).catch(() => undefined));
      return { revision: stored?.revision ?? 0, copy };
    }
    if (body.copy === undefined || body.revision === undefined || body.token !== token) return { revision };
    limits.spendOnCopy(request, body.copy.length);
    const sealed = await cookie.seal(body.copy);
    if (!(await copies.hasRoom(copyId, sealed, settings.copiesMb * 1e6))) throw new Objected({ cause: "noRoom" });
    const written = await copies.replace(copyId, revision, sealed);
    return written === undefined ? exchange(request, cookie, { token }) : { revision: written, isStored: true };
  }

  return Router().all(PATH, only("POST"), async (request, response) => {
    if (!isFromOwnPage(request, addresses.publicUrl)) throw new Objected({ cause: "otherOrigin" });
    if (Number(request.get("content-length")) > MAX_BODY_BYTES)
      throw new Objected({ cause: "tooLarge", bytes: LIMITS.copyBytes });
    const transfer = limits.transfer(request, response);
    const body = readBody(await transfer.body());
    const sent = DeviceCookie.in(request.get("cookie"));
    // A page that has recovered knows who it is, and a cookie that someone has planted since cannot change that.
    const isSure = body.revision !== undefined && body.token !== undefined && body.token !== sent?.token;
    const cookie = (!isSure && sent) || (body.token === undefined ? undefined : new DeviceCookie(body.token));
    if (!cookie) return void response.json({ keep: true, revision: 0 } satisfies DeviceAnswer);

    cookie.keeps = body.keep ?? cookie.keeps;
    if (body.keep === false) await copies.delete(cookie.copyId);
    // Nothing is stored for a browser that takes no cookies, which could never fetch it.
    const answer = cookie === sent && cookie.keeps ? await exchange(request, cookie, body) : { revision: 0 };
    response.cookie(COOKIE_NAME, cookie.value, {
      path: `${settings.base}/api${PATH}`,
      httpOnly: true,
      sameSite: "strict",
      secure: (request.get("origin") ?? originOf(request)).startsWith("https:"),
      maxAge: COPY_LASTS_MS,
    });
    const whole: DeviceAnswer = { token: cookie.token, keep: cookie.keeps, ...answer };
    response.type("json").send(await transfer.hold(() => JSON.stringify(whole)));
  });
}
