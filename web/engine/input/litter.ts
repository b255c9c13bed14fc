const LITTER =
  /(^|\/)(__MACOSX\/|\.[^./]|(readme|licen[cs]e)[^/]*$|Thumbs\.db$)|\.(py|pyc|ipynb|m|r|sh|md|html?|xml|ya?ml|toml|ini|cfg|tex|pdf|docx?|pptx?|png|jpe?g|gif|bmp|tiff?|svg|eps|fig|wav|flac|mp[34]|m4a|ogg|webp)$/iu;

/** Kaldi's lengths of recordings are a name and a number on each line, just as scores are. */
const LENGTHS = /(^|\/)(utt|reco)2(dur|len|num_frames)$/u;

/** What a folder holds beside its data: a system's litter, code, documents and media. The path is from the folder. */
export const isLitter = (path: string): boolean => LITTER.test(path) || LENGTHS.test(path);
