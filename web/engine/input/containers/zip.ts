// The entries of a zip file, from its central directory. Each streams, and is checked against its checksum.
import { type Chunks, counted, type OnRead, refusal, type Source } from "../source.js";
import { inflated } from "./inflate.js";
import { LIMITS, type Sliceable } from "./limits.js";

const END_MARK = 0x06054b50;
const END_64_MARK = 0x06064b50;
const LOCATOR_MARK = 0x07064b50;
const ENTRY_MARK = 0x02014b50;
const LOCAL_MARK = 0x04034b50;
const END_BYTES = 22;
const LOCATOR_BYTES = 20;
const ENTRY_BYTES = 46;
const LOCAL_BYTES = 30;
const LONGEST_COMMENT = 0xffff;
const LARGEST_DIRECTORY = 64 * 2 ** 20;
const SEE_ZIP_64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;

/** Its `size` is unpacked. */
export interface Entry extends Source {
  path: string;
}

interface Listing {
  path: string;
  isEncrypted: boolean;
  method: number;
  checksum: number;
  size: number;
  packedSize: number;
  offset: number;
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const uint64 = (view: DataView, at: number) => Number(view.getBigUint64(at, true));

/** Exactly this many bytes, under this mark. */
async function recordAt(zip: Sliceable, start: number, length: number, mark: number): Promise<DataView> {
  const view = start + length <= zip.size ? viewOf(await zip.bytes(start, start + length)) : undefined;
  if (view?.byteLength !== length || length < 4 || view.getUint32(0, true) !== mark)
    throw refusal(zip.name, "badZip");
  return view;
}

async function directoryOf(zip: Sliceable): Promise<DataView> {
  const tailStart = Math.max(0, zip.size - LONGEST_COMMENT - END_BYTES - LOCATOR_BYTES);
  const tail = viewOf(await zip.bytes(tailStart, zip.size));
  let end = tail.byteLength - END_BYTES;
  while (end >= 0 && tail.getUint32(end, true) !== END_MARK) end--;
  if (end < 0) throw refusal(zip.name, "badZip");

  let [length, start] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  if (end >= LOCATOR_BYTES && tail.getUint32(end - LOCATOR_BYTES, true) === LOCATOR_MARK) {
    const end64 = await recordAt(zip, uint64(tail, end - 12), 56, END_64_MARK);
    [length, start] = [uint64(end64, 40), uint64(end64, 48)];
  }
  if (length > LARGEST_DIRECTORY) throw refusal(zip.name, "tooManyMembers", LIMITS.members);
  return length === 0 ? viewOf(new Uint8Array()) : recordAt(zip, start, length, ENTRY_MARK);
}

/** The sizes that did not fit in 32 bits, in order. */
function longSizes(directory: DataView, start: number, end: number): number[] {
  for (let at = start; at + 4 <= end; at += 4 + directory.getUint16(at + 2, true)) {
    if (directory.getUint16(at, true) !== 1) continue;
    const length = Math.min(directory.getUint16(at + 2, true), end - at - 4) >> 3;
    return Array.from({ length }, (_, index) => uint64(directory, at + 4 + 8 * index));
  }
  return [];
}

function* listings(file: string, directory: DataView): Generator<Listing> {
  const decoder = new TextDecoder();
  for (let at = 0; at < directory.byteLength;) {
    if (at + ENTRY_BYTES > directory.byteLength || directory.getUint32(at, true) !== ENTRY_MARK)
      throw refusal(file, "badZip");
    const short = (offset: number) => directory.getUint16(at + offset, true);
    const extraStart = at + ENTRY_BYTES + short(28);
    const extraEnd = extraStart + short(30);
    if (extraEnd > directory.byteLength) throw refusal(file, "badZip");
    const long = longSizes(directory, extraStart, extraEnd);
    const sizeAt = (offset: number) => {
      const size = directory.getUint32(at + offset, true);
      return size === SEE_ZIP_64 ? (long.shift() ?? size) : size;
    };
    const path = new Uint8Array(directory.buffer, directory.byteOffset + at + ENTRY_BYTES, short(28));
    yield {
      path: decoder.decode(path).replaceAll("\\", "/"),
      isEncrypted: (short(8) & 1) === 1,
      method: short(10),
      checksum: directory.getUint32(at + 16, true),
      size: sizeAt(24),
      packedSize: sizeAt(20),
      offset: sizeAt(42),
    };
    at = extraEnd + short(32);
  }
}

/** An entry is a gzip stream but for its wrapping, and wrapped as one, it has its checksum checked. */
async function* asGzip({ method, checksum, size }: Listing, packed: Chunks): Chunks {
  yield Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0);
  const blockHeader = (isLast: number, length: number) =>
    Uint8Array.of(isLast, length, length >> 8, ~length, ~length >> 8);
  if (method === DEFLATED) yield* packed;
  else {
    for await (const chunk of packed) {
      for (let at = 0; at < chunk.length; at += 0xffff) {
        const block = chunk.subarray(at, at + 0xffff);
        yield* [blockHeader(0, block.length), block];
      }
    }
    yield blockHeader(1, 0);
  }
  yield new Uint8Array(Uint32Array.of(checksum, size).buffer);
}

async function* contentOf(zip: Sliceable, listing: Listing): Chunks {
  if (listing.isEncrypted || ![STORED, DEFLATED].includes(listing.method))
    throw refusal(zip.name, "zipUnsupported");
  const local = await recordAt(zip, listing.offset, LOCAL_BYTES, LOCAL_MARK);
  const start = listing.offset + LOCAL_BYTES + local.getUint16(26, true) + local.getUint16(28, true);
  const damaged = () => refusal(zip.name, "badZip");
  if (start + listing.packedSize > zip.size) throw damaged();
  let size = 0;
  for await (const chunk of inflated(
    asGzip(listing, zip.range(start, start + listing.packedSize)),
    damaged,
  )) {
    size += chunk.length;
    if (size > listing.size) throw damaged();
    yield chunk;
  }
  if (size < listing.size) throw damaged();
}

export async function entriesOf(zip: Sliceable): Promise<Entry[]> {
  return Array.from(listings(zip.name, await directoryOf(zip)), (listing) => ({
    name: `${zip.name}/${listing.path}`,
    path: listing.path,
    size: listing.size,
    read: (onRead: OnRead) => counted(contentOf(zip, listing), onRead),
  })).filter(({ path }) => !path.endsWith("/"));
}
