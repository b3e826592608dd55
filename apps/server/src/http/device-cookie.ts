import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { parseCookie } from "cookie";

export const COOKIE_NAME = "dice-night-device";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** A browser's token, and the key to its copy. The key is nowhere else, so neither a token nor the database opens that. */
export class DeviceCookie {
  readonly token: string;
  /** Whether the server may keep a copy. The wish is here, where it outlasts a wiped browser too. */
  keeps: boolean;
  private readonly secret: string;

  constructor(token: string, keeps = true, secret = randomBytes(32).toString("base64url")) {
    this.token = token;
    this.keeps = keeps;
    this.secret = secret;
  }

  static in(header = ""): DeviceCookie | undefined {
    const [, token, secret, keeps] =
      /^([\w-]{16,64})\.([\w-]{43})\.([01])$/.exec(parseCookie(header)[COOKIE_NAME] ?? "") ?? [];
    return token && secret ? new DeviceCookie(token, keeps === "1", secret) : undefined;
  }

  get value(): string {
    return `${this.token}.${this.secret}.${Number(this.keeps)}`;
  }

  get copyId(): string {
    return this.derived("id").toString("base64url");
  }

  async seal(copy: string): Promise<string> {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.derived("key"), nonce);
    const text = Buffer.concat([cipher.update(await promisify(gzip)(copy)), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString("base64");
  }

  /** Rejects where it is damaged. */
  async unseal(sealed: string): Promise<string> {
    const bytes = Buffer.from(sealed, "base64");
    const decipher = createDecipheriv(CIPHER, this.derived("key"), bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    const packed = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
    return (await promisify(gunzip)(packed)).toString();
  }

  private derived(purpose: "id" | "key"): Buffer {
    return Buffer.from(hkdfSync("sha256", this.secret, this.token, purpose, 32));
  }
}
