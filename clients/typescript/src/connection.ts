import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";

/** An error that permc has answered with, and its JSON-RPC code. */
export class PermcError extends Error {
  override name: string = "PermcError";

  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export interface Request {
  method: string;
  params: object;
}

interface Response {
  result?: unknown;
  error?: { code: number; message: string };
}

interface Waiter {
  resolve(responses: Response[]): void;
  reject(cause: Error): void;
}

export interface Launch {
  command: string;
  args: string[];
  env: NodeJS.ProcessEnv | undefined;
  timeoutMs: number;
  onWarning(line: string): void;
}

/** One `permc serve` process. Once it has failed, it is of no more use. */
export class Connection {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #timeoutMs: number;
  /** permc answers in order, so a queue needs no ids. */
  readonly #waiters: Waiter[] = [];
  #watchdog: NodeJS.Timeout | undefined;
  #failure: Error | undefined;

  constructor(launch: Launch) {
    const child = spawn(launch.command, launch.args, { env: launch.env, windowsHide: true });
    this.#child = child;
    this.#timeoutMs = launch.timeoutMs;
    let lastWords = "";
    child.on("error", (cause) => this.stop(new Error(`permc could not be run: ${cause.message}`)));
    child.on("close", (status, signal) => this.stop(new Error(`permc has ended (${signal ?? status})${lastWords}`)));
    child.stdin.on("error", () => {}); // "close" tells why
    createInterface({ input: child.stdout }).on("line", (line) => this.#receive(line));
    createInterface({ input: child.stderr }).on("line", (line) => {
      lastWords = `: ${line}`;
      launch.onWarning(line);
    });
    // Only the watchdog keeps Node running, so an idle client does not. permc ends when its input does.
    child.unref();
    for (const pipe of [child.stdin, child.stdout, child.stderr]) {
      (pipe as Socket).unref();
    }
  }

  get hasFailed(): boolean {
    return this.#failure !== undefined;
  }

  /** Sends requests as one batch, so that either all of their responses arrive or none does. */
  async send(requests: Request[]): Promise<(unknown | PermcError)[]> {
    if (this.#failure) {
      throw this.#failure;
    }
    const line = JSON.stringify(requests.map((request, id) => ({ jsonrpc: "2.0", id, ...request })));
    const responses = await new Promise<Response[]>((resolve, reject) => {
      this.#waiters.push({ resolve, reject });
      if (this.#waiters.length === 1) {
        this.#watch();
      }
      this.#child.stdin.write(line + "\n");
    });
    return responses.map(({ result, error }) => (error ? new PermcError(error.code, error.message) : result));
  }

  /** Ends the process, and fails all that wait for it. */
  stop(cause: Error): void {
    this.#failure ??= cause;
    this.#child.kill("SIGKILL");
    for (const waiter of this.#waiters.splice(0)) {
      waiter.reject(this.#failure);
    }
    this.#watch();
  }

  #receive(line: string): void {
    const reply = parseReply(line);
    const waiter = reply && this.#waiters.shift();
    if (!reply || !waiter) {
      this.stop(new Error("permc wrote something that answers no request"));
      return;
    }
    waiter.resolve(reply);
    this.#watch();
  }

  /** Gives the request at the head of the queue its time. */
  #watch(): void {
    clearTimeout(this.#watchdog);
    if (this.#waiters.length > 0) {
      const giveUp = (): void => this.stop(new Error(`permc gave no answer in ${this.#timeoutMs} ms`));
      this.#watchdog = setTimeout(giveUp, this.#timeoutMs);
    }
  }
}

/** A batch that permc refuses as a whole gets a single error. */
function parseReply(line: string): Response[] | undefined {
  try {
    const responses: Response[] = [JSON.parse(line)].flat();
    const isWhole = responses.length > 0 && responses.every((response) => response.result ?? response.error);
    return isWhole ? responses : undefined;
  } catch {
    return undefined;
  }
}
