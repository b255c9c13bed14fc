#pragma once

// Every number that tunes the roles, the shapes, the chooser and the audits.

#include <cstddef>
#include <cstdint>

namespace eerlab::tuning {

// How much is looked at.

inline constexpr std::size_t kHeadBytes = std::size_t{128} << 10U;
inline constexpr std::size_t kHeadLines = 32;
/// The scores of each class that a reading's evidence rests on.
inline constexpr std::size_t kSampledScores = 1U << 14U;
/// The columns of names that are tried against each other.
inline constexpr std::size_t kMostNames = 8;
inline constexpr std::size_t kMostFacets = 16;
inline constexpr std::size_t kMostChoices = 12;
/// The most rows of one person that are offered for a matrix with no names.
inline constexpr std::size_t kLongestRun = 32;

// Roles.

/// With more unknown values than this, a column is no label.
inline constexpr std::size_t kMostUnknownValues = 3;
/// One in this many is an exception: a stray label, a probe paired by accident, a zero among scores.
inline constexpr std::uint64_t kStrayShare = 10;
/// A column with under a quarter of the cells of the fullest is a side calculation.
inline constexpr std::uint64_t kNearlyEmpty = 4;
/// How far two rounded probabilities may be from adding up, as a share of their range.
inline constexpr double kRounding = 0.02;
/// So many numbered columns are one thing, such as a score for each class.
inline constexpr std::size_t kLeastRun = 3;
/// So many may be the dimensions of a vector.
inline constexpr std::size_t kLeastDimensions = 8;
/// Fewer rows than this could show any pattern by chance.
inline constexpr std::size_t kTellingRows = 8;

// Evidence.

/// A guess is taken only if its AUC is this far from one half.
inline constexpr double kStrongLean = 0.25;
/// So few trials of a class, among many, support nothing.
inline constexpr std::uint64_t kFewTrials = 2;
/// A cut is close if so many scores on each side span under this share of the way between the classes.
inline constexpr int kNeighbours = 5;
inline constexpr double kCloseShare = 0.1;

// Audits.

/// Rows are on different scales if their scores spread this many times as widely.
inline constexpr double kScaleRatio = 4;
/// The last rows that may sum up the others, and how near to the mean, in deviations, one of them must be.
inline constexpr std::size_t kSummaryRows = 6;
inline constexpr double kSummaryError = 0.001;
/// Impostors at a distance of exactly 0 are failures if no other score is within this share of the range.
inline constexpr double kClearOfZero = 0.05;

}  // namespace eerlab::tuning
