// Hands a text file to the player, and takes one from them.
export function saveFile(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Calls `use` only if the player picks a file. */
export function pickFile(accept: string, use: (file: File) => void): void {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = accept;
  input.onchange = (): void => {
    const file = input.files?.[0];
    if (file) use(file);
  };
  input.click();
}

const largestFile = 1 << 20;

export async function readText(file: File): Promise<string> {
  if (file.size > largestFile) throw new Error(`${file.name} is larger than 1 MB.`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8 and open it again.`);
  }
}
