const KEPT_MS = 60_000;

/** Saves content as a file. The name may be a user's text. */
export function download(fileName: string, content: BlobPart, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  // A message in Arabic has marks of direction around its values.
  link.download = fileName.replace(/\p{Bidi_Control}/gu, '').replace(/[\\/:*?"<>|\p{Cc}]+/gu, '-');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
