import { Connection, PermcError, type Launch, type Request } from "./connection.js";

/** What it takes to bring a session back in a new process. */
export interface Recipe {
  /** Absent for the default session. */
  id?: string;
  opening?: Request;
  parent?: Recipe;
  snapshot?: string;
}

/** Keeps `permc serve` running. After a failure the next request starts it anew, with every session as it was. */
export class Server {
  readonly #launch: Launch;
  /** Parents come before their children. */
  readonly #recipes: Set<Recipe> = new Set();
  #connection: Connection | undefined;
  #restored: Promise<void> = Promise.resolve();
  #isClosed: boolean = false;

  constructor(launch: Launch, first: Recipe) {
    this.#launch = launch;
    this.#recipes.add(first);
  }

  /** Makes a request that changes nothing in its session. */
  async query<Result>(recipe: Recipe, method: string, params: object): Promise<Result> {
    const [result] = await this.#send([inSession(recipe, method, params)]);
    return unlessError<Result>(result);
  }

  /** Makes a request that may change its session, and keeps the session's new state. */
  async change<Result>(recipe: Recipe, method: string, params: object): Promise<Result> {
    const [result, saved] = await this.#send([inSession(recipe, method, params), inSession(recipe, "snapshot", {})]);
    if (saved !== undefined && !(saved instanceof PermcError)) { // a request that fails may have done part of its work
      recipe.snapshot = (saved as { snapshot: string }).snapshot;
    }
    return unlessError<Result>(result);
  }

  async open(recipe: Recipe & { opening: Request }): Promise<void> {
    const [result] = await this.#send([recipe.opening]);
    unlessError(result);
    this.#recipes.add(recipe);
  }

  /** Forgets a session and all below it, so that a restart does not bring them back. */
  async closeSession(closed: Recipe): Promise<void> {
    const isOpen = this.#recipes.has(closed) && this.#connection?.hasFailed === false;
    this.#recipes.delete(closed);
    for (const recipe of this.#recipes) {
      if (recipe.parent && !this.#recipes.has(recipe.parent)) {
        this.#recipes.delete(recipe);
      }
    }
    if (isOpen) {
      await this.query(closed, "close", {}).catch(() => {}); // it is gone in either case
    }
  }

  /** Ends the process, once it has done what was asked before. */
  async close(): Promise<void> {
    const connection = this.#connection;
    this.#isClosed = true;
    await this.#restored.catch(() => {});
    await connection?.send([{ method: "getMode", params: {} }]).catch(() => {});
    connection?.stop(new Error("the client is closed"));
  }

  async #send(requests: Request[]): Promise<unknown[]> {
    if (this.#isClosed) {
      throw new Error("the client is closed");
    }
    if (this.#connection === undefined || this.#connection.hasFailed) {
      this.#connection = new Connection(this.#launch);
      this.#restored = this.#restore(this.#connection);
    }
    const connection = this.#connection;
    await this.#restored;
    return connection.send(requests);
  }

  /** A session without its own deny rules could allow too much, so one that cannot be restored stays closed. */
  async #restore(connection: Connection): Promise<void> {
    for (const recipe of this.#recipes) {
      const requests = recipe.opening ? [recipe.opening] : [];
      if (recipe.snapshot !== undefined) {
        requests.push(inSession(recipe, "restore", { snapshot: recipe.snapshot }));
      }
      const results = requests.length > 0 ? await connection.send(requests) : [];
      const refusal = results.find((result) => result instanceof PermcError);
      if (refusal && recipe.id !== undefined) {
        await connection.send([inSession(recipe, "close", {})]);
      } else if (refusal) {
        connection.stop(refusal);
        throw refusal;
      }
    }
  }
}

/** The session comes last, so that no key of the caller's can choose another. */
export function inSession(recipe: Recipe, method: string, params: object): Request {
  return { method, params: { ...params, session: recipe.id } };
}

function unlessError<Result>(result: unknown): Result {
  if (result instanceof PermcError) {
    throw result;
  }
  return result as Result;
}
