// Requests to a runner, and what the browser remembers of one.

const ADDRESS = "firlab-runner-address";
const TOKEN = "firlab-runner-token";

/** What the runner that serves this page has written into it. A static host is never asked. */
export function runnerMark(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}

export const ownAddress = () => new URL(".", location.href).href;

/** A typed address as a base for `api/…`. Without a scheme, only this machine gets plain HTTP. */
export function runnerAddress(typed: string): string | undefined {
  const text = typed.trim();
  const scheme = /^(localhost|127(\.\d+){3}|\[::1\])(:|\/|$)/i.test(text) ? "http://" : "https://";
  try {
    const { protocol, origin, pathname } = new URL(text.includes("://") ? text : scheme + text);
    // Chromium would take even a host with spaces, and escape them.
    return /^https?:$/.test(protocol) && !origin.includes("%") ? origin + pathname.replace(/\/?$/, "/") : undefined;
  } catch {
    return undefined;
  }
}

function stored<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const lastAddress = () => stored(() => localStorage.getItem(ADDRESS)) ?? undefined;
export const ownToken = () => stored(() => sessionStorage.getItem(TOKEN + ownAddress())) ?? undefined;

/** A token is only kept for the page's own runner, and only in this tab. */
export function rememberRunner(address: string, token: string): void {
  if (address === ownAddress()) stored(() => sessionStorage.setItem(TOKEN + address, token));
  else stored(() => localStorage.setItem(ADDRESS, address));
}

/** `done` hears the status and the JSON, unless the call is aborted. With no answer, the status is 0. */
export class Call {
  private readonly controller = new AbortController();

  constructor(url: string, token: string, body: unknown, done: (status: number, json: unknown) => void) {
    const { signal } = this.controller;
    const send = async (): Promise<[number, unknown]> => {
      const response = await fetch(url, {
        signal,
        redirect: "error",
        method: body ? "POST" : "GET",
        headers: { ...(token && { Authorization: `Bearer ${token}` }), ...(!!body && { "Content-Type": "application/json" }) },
        body: body ? JSON.stringify(body) : null,
      });
      return [response.status, await response.json().catch(() => undefined)];
    };
    void send()
      .catch((): [number, unknown] => [0, undefined])
      .then((answer) => signal.aborted || done(...answer));
  }

  abort(): void {
    this.controller.abort();
  }
}

/**
 * The Fortran line and column for a line of IR whose locations are written in place. An op with a
 * region has its own at its end, so it gets that of the first op inside. Places in Flang's own
 * modules are passed over.
 */
export function fortranPosition(ir: string, line: number): number[] {
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = ir.indexOf("\n", start) + 1;
  const located = /"\/prog\.\w+":(\d+):(\d+)/g;
  located.lastIndex = start;
  return (located.exec(ir)?.slice(1) ?? [1, 1]).map((number) => Math.max(1, Number(number)));
}
