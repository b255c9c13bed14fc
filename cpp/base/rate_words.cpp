#include "base/rate_words.h"

#include <array>
#include <utility>
#include <vector>

#include "base/text.h"
#include "base/vocabulary.h"

namespace eerlab {
namespace {

struct RateWords {
  Rate rate;
  std::string_view sure;
  std::string_view events;  // Rates if a word such as `rate` goes with them. Otherwise they may be counts.
};

constexpr auto kRateWords = std::to_array<RateWords>({
    {Rate::kFar,
     "far fpr fmr fpir apcer pfa fallout 误识率 错误接受率 错误接收率 误接受率 认假率 假正率 假阳率 假阳性率 "
     "假正例率 "
     "假正类率 虚警率 虚警概率 误报率 错误匹配率 误匹配率",
     "fa falseaccept falseacceptance falsepositive falsematch falsealarm"},
    {Rate::kFrr,
     "frr fnr fnmr fnir bpcer pmiss pfr 拒识率 错误拒绝率 误拒率 误拒绝率 拒真率 假负率 假阴率 假阴性率 "
     "假负例率 "
     "假反例率 漏报率 漏检率 漏警率 漏警概率 漏识率 错误不匹配率 错误非匹配率",
     "fr miss misseddetection falsereject falserejection falsenegative falsenonmatch"},
    {Rate::kTar,
     "tar tpr tmr gar gmr tpir recall sensitivity 正确接受率 正确接收率 真正率 真阳率 真阳性率 真正例率 "
     "真正类率 "
     "通过率 召回率 灵敏度 敏感度 检出率",
     "vr hit verification detection trueaccept trueacceptance truepositive truematch genuineaccept "
     "genuineacceptance genuinematch"},
    {Rate::kTrr, "tnr trr specificity 正确拒绝率 真负率 真阴性率 特异度 特异性",
     "truenegative truereject truerejection"},
});

constexpr std::string_view kRateMarks = "rate rates probability prob p pct percent percentage 百分比";
constexpr std::string_view kRateFillers = "in of list array values";
/// With one of these, a column says something about a rate.
constexpr std::string_view kAboutARate =
    "threshold thresh thr count num n low high lower upper ci std sd se interval log log10 阈值";
constexpr std::size_t kLongestPhrase = 3;

bool is_among(std::string_view list, std::string_view word) { return holds(split(list, " "), word); }

/// The rate that these letters spell, and whether it is surely no count.
std::optional<std::pair<Rate, bool>> rate_spelt(std::string_view phrase) {
  const std::string_view singular = phrase.ends_with('s') ? phrase.substr(0, phrase.size() - 1) : phrase;
  for (const auto& [rate, sure, events] : kRateWords) {
    if (is_among(sure, phrase) || is_among(sure, singular)) return std::pair(rate, true);
    if (is_among(events, phrase) || is_among(events, singular)) return std::pair(rate, false);
  }
  return std::nullopt;
}

/// A heading's words, and which of them name the rate.
struct Heading {
  std::vector<std::string> words;
  std::vector<bool> is_taken;
  std::vector<Rate> rates;
  bool is_sure = false;

  /// Takes the longest phrase that starts at this word.
  void take_rate(std::size_t first) {
    for (std::size_t size = std::min(kLongestPhrase, words.size() - first); size > 0; --size) {
      const auto found = rate_spelt(joined(std::span(words).subspan(first, size), ""));
      if (!found) continue;
      rates.push_back(found->first);
      is_sure |= found->second;
      std::fill_n(is_taken.begin() + static_cast<std::ptrdiff_t>(first), size, true);
      return;
    }
  }

  /// The words that are not taken, as `text` has them.
  [[nodiscard]] std::string rest_of(std::string_view text) const {
    const std::string lower = lowercase(text);
    std::string rest;
    for (std::size_t word = 0, end = 0; word < words.size(); ++word) {
      const std::size_t start = lower.find(words[word], end);
      const bool follows = word > 0 && !is_taken[word - 1];
      if (!is_taken[word] && !rest.empty()) rest += follows ? text.substr(end, start - end) : " ";
      if (!is_taken[word]) rest += text.substr(start, words[word].size());
      end = start + words[word].size();
    }
    return rest;
  }
};

/// Full-width marks would pass for letters.
std::string with_plain_marks(std::string_view heading) {
  std::string text(heading);
  for (const auto& [wide, plain] : std::to_array<std::pair<std::string_view, char>>(
           {{"（", '('}, {"）", ')'}, {"％", '%'}, {"−", '-'}})) {
    for (std::size_t at = text.find(wide); at != std::string::npos; at = text.find(wide))
      text.replace(at, wide.size(), 1, plain);
  }
  return text;
}

}  // namespace

bool says_percent(std::string_view text) {
  return text.contains('%') || text.contains("％") || text.contains("百分") ||
         std::ranges::any_of(words_of(text), [](const std::string& word) {
           return word == "pct" || word.starts_with("percent");
         });
}

std::optional<NamedRate> rate_in_name(std::string_view heading) {
  const std::string text = with_plain_marks(heading);
  Heading own{.words = words_of(text), .is_sure = says_percent(text)};
  own.is_taken.resize(own.words.size());
  for (std::size_t word = 0; word < own.words.size(); ++word) {
    if (!own.is_taken[word]) own.take_rate(word);
    if (is_among(kAboutARate, own.words[word])) return std::nullopt;
    own.is_sure |= is_among(kRateMarks, own.words[word]);
    if (is_among(kRateMarks, own.words[word]) || is_among(kRateFillers, own.words[word]))
      own.is_taken[word] = true;
  }
  if (own.rates.empty()) return std::nullopt;
  // `1 - specificity`, and `TAR (1 - FRR)`.
  std::string dense = text;
  std::erase(dense, ' ');
  const auto one = std::ranges::find(own.words, "1");
  if (one != own.words.end() && (dense.starts_with("1-") || dense.contains("(1-") || dense.contains("=1-"))) {
    own.is_taken[static_cast<std::size_t>(one - own.words.begin())] = true;
    own.rates.back() =
        std::array{Rate::kTrr, Rate::kTar, Rate::kFrr, Rate::kFar}[std::to_underlying(own.rates.back())];
  }
  if (std::ranges::count(own.rates, own.rates.front()) < std::ssize(own.rates)) return std::nullopt;
  return NamedRate{.rate = own.rates.front(), .may_be_count = !own.is_sure, .rest = own.rest_of(text)};
}

}  // namespace eerlab
