const CHUNK_LENGTH = 16_384;
/** When texts come slowly, they are shown as they come rather than when a chunk is full. */
const LONGEST_HOLD_MS = 20;

/** Writes texts in chunks, and asks for no more of them until the reader has taken the last. */
export async function streamToStdout(texts: Iterable<string>): Promise<void> {
  let chunk = "";
  let due = 0;
  for (const text of texts) {
    chunk += text;
    if (chunk.length < CHUNK_LENGTH && Date.now() < due) continue;
    await write(chunk);
    chunk = "";
    due = Date.now() + LONGEST_HOLD_MS;
  }
  await write(chunk);
}

/** Never settles if the write fails: the stream's error then ends the program. */
function write(chunk: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(chunk, (error) => error || resolve()));
}
