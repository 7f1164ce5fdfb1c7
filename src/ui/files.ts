/** Asks the user for files. Cancelling gives none. */
export function chooseFiles(accept: string): Promise<File[]> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept });
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

/** Reads at most one byte more than `limit`: enough to refuse a huge file at once. */
export async function readUpTo(file: File, limit: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
  } catch {
    throw new Error('This cannot be read. It may be a folder, or it may have been moved.');
  }
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), {
    href,
    download: name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_'),
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
