#pragma once

// `docs/formats.md` states these.

#include <cstddef>
#include <cstdint>

namespace eerlab::limits {

inline constexpr std::size_t kLineBytes = std::size_t{32} << 20U;
inline constexpr std::size_t kColumns = 2'000'000;
inline constexpr std::size_t kTableColumns = 256;
inline constexpr std::size_t kLabelValues = 24;
inline constexpr std::uint64_t kScores = 150'000'000;
/// With a count other than one, which takes twice the memory.
inline constexpr std::uint64_t kCountedScores = 50'000'000;
/// Trials that are each the mean of some rows, times their systems.
inline constexpr std::size_t kAveragedScores = 10'000'000;
/// With a count column. Counts cross into JavaScript as doubles, and resampling multiplies them.
inline constexpr std::uint64_t kTrials = 1'000'000'000'000'000;
inline constexpr std::size_t kKeyRows = 20'000'000;
/// Distinct ones, and their length in all.
inline constexpr std::size_t kKeyNames = 8'000'000;
inline constexpr std::size_t kKeyNameBytes = std::size_t{256} << 20U;
/// A .npy file that is stored column by column must be in memory at once.
inline constexpr std::size_t kByColumnBytes = std::size_t{1} << 30U;
/// For saving computed scores as text.
inline constexpr std::uint64_t kListedScores = 10'000'000;
inline constexpr std::size_t kSystems = 64;
/// Each system on each set.
inline constexpr std::size_t kEntries = 500;
/// Of a column that may tell systems or splits apart.
inline constexpr std::size_t kFacetValues = kSystems;
/// A survey lists so many of a column's values.
inline constexpr std::size_t kListedValues = 200;
inline constexpr std::size_t kGroups = 10'000;
inline constexpr std::size_t kFolds = 200;
/// Of curves that come as rates: how many, their points in all, and the points that each keeps.
inline constexpr std::size_t kReferences = 64;
inline constexpr std::size_t kReferenceRows = 10'000'000;
inline constexpr std::size_t kReferencePoints = 2000;
/// For ranks, groups and resampling, which keep every trial with its names.
inline constexpr std::size_t kDetailedScores = 20'000'000;

}  // namespace eerlab::limits
