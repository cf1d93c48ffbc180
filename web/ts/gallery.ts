// Fetches the gallery's files, which lie beside the page.

async function fetched(name: string): Promise<Response> {
  const response = await fetch(`examples/${name}`);
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

export const fetchIndex = async (): Promise<unknown> => (await fetched("index.json")).json();

export const fetchExample = async (name: string): Promise<string> => (await fetched(name)).text();
