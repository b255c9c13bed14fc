#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "import/pile_sink.h"
#include "import/witness.h"
#include "trials/reader.h"

namespace eerlab {

/// One reading of the files by one layout, with the evidence on it.
class Measuring : public Interface {
 public:
  /// Keeps the scores if it is given `stored`, the count of those already kept elsewhere.
  Measuring(Layout layout, std::optional<Count> stored);

  [[nodiscard]] Reader& reader() { return *reader_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] bool keeps_scores() const { return !piles_.empty(); }
  [[nodiscard]] Count scores_kept() const { return stored_ - stored_before_; }

  /// Once the reader is done.
  [[nodiscard]] Evidence evidence() const;
  [[nodiscard]] std::uint64_t fingerprint(std::size_t source) const {
    return witnesses_[source].fingerprint();
  }
  [[nodiscard]] ClassScores take(std::size_t source, std::size_t system) {
    return piles_[source].take(system);
  }

 private:
  Layout layout_;
  Count stored_before_;
  Count stored_;
  std::deque<PileSink> piles_;
  std::deque<Witness> witnesses_;
  std::unique_ptr<Reader> reader_;
};

/// Reads the files again into other sinks, and refuses if they no longer give the same trials.
class Rereading final : public Job {
 public:
  /// The layout and the sinks must outlive this.
  Rereading(const Layout& layout, const std::vector<TrialSink*>& sinks,
            std::vector<std::uint64_t> fingerprints);

  [[nodiscard]] std::optional<std::size_t> wanted_file() const override { return reader_->wanted_file(); }
  [[nodiscard]] std::optional<double> busy() const override { return reader_->busy(); }
  [[nodiscard]] Result<bool> push(std::string_view bytes) override { return reader_->push(bytes); }
  [[nodiscard]] Status end_file() override;

 private:
  const Layout* layout_;
  std::vector<std::uint64_t> fingerprints_;
  std::deque<Witness> witnesses_;
  std::unique_ptr<Reader> reader_;
};

}  // namespace eerlab
