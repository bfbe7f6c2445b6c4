import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The built site lies under a sub-path, so that nothing can come to depend on being at the root. */
export const SITE = "/some/path/";

export interface Served {
  path: string;
  bytes: number;
  isAborted: boolean;
}

/** What a server is about to send, for a test to spoil. */
export interface Answer {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array;
  /** The connection drops halfway through the body. */
  isCutOff?: boolean;
}

/** A static server on loopback, with the quirks of real ones as switches. */
export class Server {
  readonly files = new Map<string, string | Uint8Array>();
  readonly folders = new Map<string, string>([[SITE, "www/dist"]]);
  /** A path here is answered only once its promise resolves. */
  readonly held = new Map<string, Promise<unknown>>();
  readonly served: Served[] = [];
  headers: Record<string, string> = {};
  givesRanges = true;
  compresses = false;
  latencyMs = 0;
  /** Changes the answers for a path. It is told how many requests for that came before. */
  readonly quirks = new Map<string, (answer: Answer, count: number) => Partial<Answer> | undefined>();
  origin = "";
  readonly #server = createServer((request, response) => void this.#answer(request, response));
  readonly #compressed = new Map<string, Buffer>();

  static async start(): Promise<Server> {
    const server = new Server();
    await new Promise<void>((resolve) => server.#server.listen(0, "127.0.0.1", resolve));
    server.origin = `http://127.0.0.1:${(server.#server.address() as AddressInfo).port}`;
    return server;
  }

  /** Returns the file's address. */
  put(path: string, content: string | Uint8Array): string {
    this.files.set(path, content);
    return this.origin + path;
  }

  bytesOf(path: RegExp): number {
    return this.served.reduce((sum, served) => sum + (path.test(served.path) ? served.bytes : 0), 0);
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #find(path: string): string | Uint8Array | undefined {
    const [prefix, folder] = [...this.folders].find(([prefix]) => path.startsWith(prefix)) ?? [];
    const file = prefix && folder && !path.includes("..") && join(folder, path.slice(prefix.length));
    return (
      this.files.get(path) ??
      (file && existsSync(file) && statSync(file).isFile() ? readFileSync(file) : undefined)
    );
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = decodeURIComponent(new URL(request.url ?? "", this.origin).pathname).replace(
      /\/$/,
      "/index.html",
    );
    const served = { path, bytes: 0, isAborted: false };
    const count = this.served.filter((earlier) => earlier.path === path).length;
    this.served.push(served);
    response.on("close", () => (served.isAborted = !response.writableFinished));
    await this.held.get(path);
    if (this.latencyMs > 0) await new Promise((resolve) => setTimeout(resolve, this.latencyMs));

    const found = this.#find(path);
    let body = typeof found === "string" ? Buffer.from(found) : (found ?? Buffer.from("<h1>Not found</h1>"));
    const headers: Record<string, string> = {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      ...this.headers,
    };
    const [, first, last] =
      (this.givesRanges && found && request.headers.range?.match(/^bytes=(\d+)-(\d+)$/)) || [];
    if (first) {
      headers["Content-Range"] = `bytes ${first}-${Math.min(Number(last), body.length - 1)}/${body.length}`;
      body = body.subarray(Number(first), Number(last) + 1);
    } else if (this.compresses && request.headers["accept-encoding"]?.includes("br")) {
      headers["Content-Encoding"] = "br";
      body = this.#compressed.get(path) ?? brotliCompressSync(body);
      this.#compressed.set(path, body as Buffer);
    }
    const usual = { status: found === undefined ? 404 : first ? 206 : 200, headers, body };
    const answer: Answer = { ...usual, ...this.quirks.get(path)?.(usual, count) };
    served.bytes = request.method === "HEAD" ? 0 : answer.body.length;
    response.writeHead(answer.status, { ...answer.headers, "Content-Length": answer.body.length });
    if (answer.isCutOff)
      response.write(answer.body.subarray(0, answer.body.length / 2), () => response.destroy());
    else response.end(answer.body);
  }
}
