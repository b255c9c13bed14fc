#pragma once

// The words that score files use, in English and Chinese.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace eerlab {

enum class TrialClass : std::uint8_t { kImpostor, kGenuine, kSpoof, kOther };

/// The lower-case words of `is_same`, `Is Same` or `isSame`.
[[nodiscard]] std::vector<std::string> words_of(std::string_view name);

struct LabelWord {
  TrialClass meaning = TrialClass::kOther;
  bool bare = false;  // Like 1 or yes: it does not say what is being affirmed.
};

/// What a label means. `value` must be canonical.
[[nodiscard]] std::optional<LabelWord> label_word(std::string_view value);

/// The label usually found beside this one, or nothing.
[[nodiscard]] std::string_view usual_opposite(std::string_view value);

/// What a column's name may suggest. A name can have several senses.
enum class Sense : std::uint8_t {
  kScore,
  kDistance,
  kSimilarity,
  kConfidence,
  kLabel,
  kPrediction,
  kDecision,  // Usually the system's own, but some files head their truth so.
  kMatch,     // The reverse.
  kCount,
  kWeight,
  kTrials,
  kProbe,
  kModel,
  kSide,
  kPerson,
  kId,
  kBodyPart,  // Another finger of the same person is not the same identity.
  kSample,    // Another take of the same finger is.
  kSystem,
  kSplit,
  kSplitName,  // A value of such a column.
  kAttack,
  kRank,
  kAttribute,  // Describes a trial, and is neither its score nor its truth.
  kRate,       // An error rate, as in a curve that was already computed.
  kSummary,    // A total or a mean that someone added to the table.
};

/// All the senses of one name, looked up once.
class Senses {
 public:
  explicit Senses(std::string_view name);

  [[nodiscard]] bool has(Sense sense) const { return (all_ & bit(sense)) != 0; }
  [[nodiscard]] bool has_any(std::initializer_list<Sense> senses) const { return (all_ & bits(senses)) != 0; }
  /// Whether each word has one of these senses.
  [[nodiscard]] bool has_only(std::initializer_list<Sense> senses) const;
  [[nodiscard]] bool is_known() const { return all_ != 0; }

 private:
  static constexpr std::uint32_t bit(Sense sense) { return 1U << static_cast<unsigned>(sense); }
  static constexpr std::uint32_t bits(std::initializer_list<Sense> senses) {
    std::uint32_t all = 0;
    for (const Sense sense : senses) all |= bit(sense);
    return all;
  }

  std::vector<std::uint32_t> of_words_;
  std::uint32_t all_ = 0;
};

[[nodiscard]] bool suggests(std::string_view name, Sense sense);
[[nodiscard]] bool names_a_score(std::string_view name);
/// As `distmat` does. A metric's name does not, since vectors are named after theirs too.
[[nodiscard]] bool names_a_file_of_scores(std::string_view stem);
/// Whether the whole name is one word of this sense, as `score` is and `face_score` is not.
[[nodiscard]] bool is_just(std::string_view name, Sense sense);
/// `Total` or `mean`, but not `Max`, who is more likely a person.
[[nodiscard]] bool names_a_summary(std::string_view name);
/// As `is_same_person` does, and `phone_num_match` does not.
[[nodiscard]] bool only_names_a_class(std::string_view heading);
[[nodiscard]] bool is_known_heading(std::string_view name);

struct NamedClass {
  TrialClass meaning = TrialClass::kOther;
  std::string rest;  // The name's other words, which tell systems apart.
};

/// The one class that a file's or column's name mentions.
[[nodiscard]] std::optional<NamedClass> class_in_name(std::string_view name);

/// Whether a cell in a column of attack types marks an attack. `value` must be canonical.
[[nodiscard]] bool marks_attack(std::string_view value);

}  // namespace eerlab
