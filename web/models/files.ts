// Files to and from the visitor's own disk.

/** Long enough for any browser to have begun to save the file. */
const linkLifeMs = 60_000;

/** Above the largest model: 20 million parameters and a header of 100 MB. */
const maxModelBytes = 200_000_000;

export function download(name: string, contents: Blob | Uint8Array): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(
    contents instanceof Blob
      ? contents
      : new Blob([contents as BlobPart], { type: "application/octet-stream" }),
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), linkLifeMs);
}

// It outlives each call, or a browser could collect it while its dialog is open.
const picker = document.createElement("input");
picker.type = "file";

/** Opens the browser's file dialog. Call it from a click. */
export function pickFile(onPick: (file: File) => void): void {
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && onPick(picker.files[0]);
  picker.click();
}

export async function readModelFile(file: File): Promise<Uint8Array> {
  if (file.size > maxModelBytes) throw new Error("It is over 200 MB, larger than any model.");
  if (/\.onnx$/i.test(file.name)) {
    throw new Error("ONNX files are for other programs. Open the model's .safetensors file.");
  }
  return new Uint8Array(await file.arrayBuffer());
}
