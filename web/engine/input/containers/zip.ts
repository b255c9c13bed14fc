// The entries of a zip file, from its central directory. Each streams, and is checked against its checksum.
import { type Chunks, counted, type OnRead, refusal, type Source } from "../source.js";
import { asDeflate, asGzip, inflated } from "./inflate.js";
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
const NAMES_ARE_UTF8 = 1 << 11;
const LONG_SIZES_FIELD = 1;
/** macOS and Linux add one of these, and write UTF-8 without saying so. */
const UNIX_FIELDS = [0x5855, 0x7875];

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

/** By their ids. */
function extraFields(directory: DataView, start: number, end: number): Map<number, DataView> {
  const fields = new Map<number, DataView>();
  for (let at = start; at + 4 <= end; at += 4 + directory.getUint16(at + 2, true)) {
    const length = Math.min(directory.getUint16(at + 2, true), end - at - 4);
    fields.set(
      directory.getUint16(at, true),
      new DataView(directory.buffer, directory.byteOffset + at + 4, length),
    );
  }
  return fields;
}

/** The sizes that did not fit in 32 bits, in order. */
const longSizes = (field?: DataView) =>
  field ? Array.from({ length: field.byteLength >> 3 }, (_, index) => uint64(field, 8 * index)) : [];

function* listings(file: string, directory: DataView): Generator<Listing> {
  for (let at = 0; at < directory.byteLength;) {
    if (at + ENTRY_BYTES > directory.byteLength || directory.getUint32(at, true) !== ENTRY_MARK)
      throw refusal(file, "badZip");
    const short = (offset: number) => directory.getUint16(at + offset, true);
    const extraStart = at + ENTRY_BYTES + short(28);
    const extraEnd = extraStart + short(30);
    if (extraEnd > directory.byteLength) throw refusal(file, "badZip");
    const fields = extraFields(directory, extraStart, extraEnd);
    const long = longSizes(fields.get(LONG_SIZES_FIELD));
    const sizeAt = (offset: number) => {
      const size = directory.getUint32(at + offset, true);
      return size === SEE_ZIP_64 ? (long.shift() ?? size) : size;
    };
    const path = new Uint8Array(directory.buffer, directory.byteOffset + at + ENTRY_BYTES, short(28));
    // Windows writes names in its own code page, and of those only Chinese names mean anything to us.
    const isUtf8 = (short(8) & NAMES_ARE_UTF8) !== 0 || UNIX_FIELDS.some((id) => fields.has(id));
    yield {
      path: new TextDecoder(isUtf8 ? "utf-8" : "gbk").decode(path).replaceAll("\\", "/"),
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

async function* contentOf(zip: Sliceable, listing: Listing): Chunks {
  if (listing.isEncrypted || ![STORED, DEFLATED].includes(listing.method))
    throw refusal(zip.name, "zipUnsupported");
  const local = await recordAt(zip, listing.offset, LOCAL_BYTES, LOCAL_MARK);
  const start = listing.offset + LOCAL_BYTES + local.getUint16(26, true) + local.getUint16(28, true);
  const damaged = () => refusal(zip.name, "badZip");
  if (start + listing.packedSize > zip.size) throw damaged();
  const packed = zip.range(start, start + listing.packedSize);
  const deflated = listing.method === DEFLATED ? packed : asDeflate(packed);
  let size = 0;
  for await (const chunk of inflated(asGzip(deflated, listing.checksum, listing.size), damaged)) {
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
