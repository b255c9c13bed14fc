// Spark gives each page of a Parquet file a checksum, which the library reads and does not check.
import type { AsyncBuffer, RowGroup } from "hyparquet";
import { parquetHeader } from "hyparquet/src/column.js";
import { checkCrc } from "./inflate.js";

async function checkPages(view: DataView, damaged: () => Error): Promise<void> {
  // The library, too, takes a last odd byte for padding.
  for (const reader = { view, offset: 0 }; reader.offset < view.byteLength - 1;) {
    const { crc, compressed_page_size: size } = parquetHeader(reader);
    if (crc === undefined) return;
    if (!(size >= 0 && reader.offset + size <= view.byteLength)) throw damaged();
    await checkCrc(new Uint8Array(view.buffer, view.byteOffset + reader.offset, size), crc, damaged);
    reader.offset += size;
  }
}

/** The library asks for whole columns of a row group, and each is checked on its way there. */
export function checking(file: AsyncBuffer, group: RowGroup, damaged: () => Error): AsyncBuffer {
  const columns = group.columns.map(({ meta_data }) => ({
    // Some writers give 0 for no dictionary.
    offset: Number(meta_data?.dictionary_page_offset) || Number(meta_data?.data_page_offset),
    size: Number(meta_data?.total_compressed_size),
  }));
  return {
    byteLength: file.byteLength,
    async slice(start, end) {
      const bytes = await file.slice(start, end);
      for (const { offset, size } of columns) {
        if (offset >= start && offset + size <= start + bytes.byteLength)
          await checkPages(new DataView(bytes, offset - start, size), damaged);
      }
      return bytes;
    },
  };
}
