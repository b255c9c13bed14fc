// The functions of `text.h` that run for every name in a file.

#include <array>
#include <cstdint>

#include "base/text.h"

namespace eerlab {
namespace {

constexpr std::size_t kLongestExtension = 4;

/// One number for a few letters in either case.
constexpr std::uint64_t packed(std::string_view letters) {
  std::uint64_t code = 1;
  for (const char letter : letters) code = (code << 8U) | static_cast<unsigned char>(to_lower(letter));
  return code;
}

constexpr auto kKnownExtensions = [] {
  constexpr auto kWords = std::to_array<std::string_view>(
      {"wav", "flac", "mp3", "m4a", "ogg", "opus", "sph", "pcm", "aac", "amr", "jpg", "jpeg", "png", "bmp",
       "tif", "tiff", "pgm", "ppm", "gif", "webp", "jp2", "wsq", "raw", "mp4", "avi", "mov",  "mkv", "txt",
       "csv", "dat",  "bin", "npy", "mat", "pkl",  "pt",  "h5",  "xyt", "ist", "iso", "ark",  "json"});
  std::array<std::uint64_t, kWords.size()> codes{};
  std::ranges::transform(kWords, codes.begin(), packed);
  return codes;
}();

}  // namespace

std::string_view without_extension(std::string_view name) {
  for (std::size_t length = 1; length <= kLongestExtension && length + 1 < name.size(); ++length) {
    const std::size_t dot = name.size() - length - 1;
    if (name[dot] == '.')
      return holds(kKnownExtensions, packed(name.substr(dot + 1))) ? name.substr(0, dot) : name;
  }
  return name;
}

std::string_view folder_of(std::string_view path) {
  return path.substr(0, std::max<std::size_t>(path.size() - file_name(path).size(), 1) - 1);
}

std::string_view file_name(std::string_view path) {
  std::size_t start = path.size();
  while (start > 0 && path[start - 1] != '/' && path[start - 1] != '\\') --start;
  return path.substr(start);
}

}  // namespace eerlab
