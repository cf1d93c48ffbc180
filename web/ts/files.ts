// Takes files from the user, and hands files and text back.

export function download(name: string, content: string | Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Hands over a file that is dropped anywhere on the page. Dragged text is left to the editor. */
export function onFileDrop(open: (file: File) => void): void {
  const { classList } = document.body;
  const listen = (name: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser would leave the page, or the editor would insert the file's text.
      event.preventDefault();
      event.stopPropagation();
      handle(event);
    };
    addEventListener(name, listener, { capture: true });
  };
  listen("dragover", () => classList.add("dropping"));
  listen("dragleave", ({ relatedTarget }) => classList.toggle("dropping", relatedTarget !== null));
  listen("drop", ({ dataTransfer }) => {
    classList.remove("dropping");
    const file = dataTransfer?.files[0];
    if (file) open(file);
  });
}

/** Rejects where the browser has no clipboard for the page, as on plain HTTP. */
export async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
}
