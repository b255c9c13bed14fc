#include "base/vocabulary.h"

#include <array>
#include <map>
#include <utility>
#include <vector>

#include "base/name_index.h"
#include "base/text.h"

namespace eerlab {
namespace {

constexpr std::string_view kGenuineWords =
    "genuine gen target tar tgt client same match matched matching mated mate bonafide authentic real live "
    "intra intraclass issame ismatch samespeaker sameperson legit legitimate "
    "同一人 同人 本人 相同 匹配 真实 真人 类内 目标 合法 正样本 正例 正类";
constexpr std::string_view kImpostorWords =
    "impostor imposter imp nontarget nontar nontgt non different diff nonmatch nomatch notmatch nonmatched "
    "nonmatching mismatch mismatched unmatched nonmated nonmate notsame zeroeffort inter interclass "
    "differentspeaker differentperson "
    "不同人 非同一人 不是同一人 非本人 他人 不同 不匹配 冒充 冒认 冒名 冒充者 类间 非目标 非法 负样本 负例 "
    "负类";
constexpr std::string_view kSpoofWords =
    "spoof spoofed forged forgery forgeries attack fake deepfake replay morph fraud fraudulent anomaly "
    "anomalous outlier malicious 攻击 伪造 欺骗 假体 欺诈";
// These name a class only as a label, not in a heading or a file's name.
constexpr std::string_view kGenuineLabels = "original pristine human benign normal 동일인";
constexpr std::string_view kImpostorLabels = "intruder stranger 타인";
constexpr std::string_view kSpoofLabels = "print printed photo mask paper screen synthetic manipulated";
constexpr std::string_view kBareYes =
    "1 + wahr vrai verdadero verdadeiro ja oui si sí sim да true t yes y positive pos 是 真 对 正";
constexpr std::string_view kBareNo =
    "0 -1 - falsch faux falso nein não нет false f no n negative neg 否 假 错 负 不是";
constexpr std::string_view kNoAttack = "- benign normal clean original orig none na n/a nan null 无";
constexpr std::string_view kNegations = "non not no";

constexpr auto kOpposites =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"1", "0"},
                                                                  {"1", "-1"},
                                                                  {"true", "false"},
                                                                  {"yes", "no"},
                                                                  {"+", "-"},
                                                                  {"bonafide", "spoof"},
                                                                  {"target", "nontarget"},
                                                                  {"genuine", "impostor"}});

constexpr auto kSenses = std::to_array<std::pair<Sense, std::string_view>>({
    {Sense::kScore, "score scr cosine cos logit plda 分数 得分 分值 评分"},
    {Sense::kDistance, "distance dist anomaly euclidean euclid l2 l1 hamming dissimilarity manhattan 距离"},
    {Sense::kSimilarity,
     "similarity sim llr likelihood probability prob proba confidence 相似度 概率 置信度"},
    {Sense::kConfidence, "confidence conf probability prob 置信度"},
    {Sense::kLabel,
     "label lbl lab truth ytrue ytest groundtruth gt actual expected class y target targettype key "
     "标签 实际 真值 类别 标注"},
    {Sense::kPrediction, "prediction predicted predict pred pre hat output 预测"},
    {Sense::kDecision, "decision dec accepted accept verified result passed 判决 判定 结果 通过"},
    {Sense::kMatch, "match matched ismatch 匹配"},
    {Sense::kCount, "count cnt n num 数量 次数 计数 频数"},
    {Sense::kWeight, "weight freq frequency total 权重"},
    {Sense::kTrials, "trial pair comparison row of"},
    {Sense::kProbe, "probe test query segment segmentid utterance utt real 测试 探针 查询 素材"},
    {Sense::kModel,
     "model modelid enrol enroll enrolment enrollment enrolled gallery reference ref template claimed user "
     "模型 注册 模板 底库 用户"},
    {Sense::kSide, "left right"},
    {Sense::kPerson,
     "subject writer signer subj pid individual participant patient person speaker spk identity user client "
     "说话人 用户 身份"},
    {Sense::kId,
     "id idx index row no number trial pair file filename path image img name unnamed 序号 编号 文件"},
    {Sense::kBodyPart, "finger eye hand palm ear side position instance 手指"},
    {Sense::kSample,
     "sample impression session take cam camera view visit capture frame rep repetition 样本"},
    {Sense::kSystem,
     "system sys model method metric algorithm algo epoch checkpoint ckpt backbone network matcher "
     "classifier "
     "run seed experiment 模型 算法 方法 系统"},
    {Sense::kSplit, "split set subset partition phase stage dataset corpus usage 数据集"},
    {Sense::kSplitName,
     "train training test testing val valid validation dev eval evaluation progress hidden 训练 测试 验证"},
    {Sense::kAttack, "attack spoof forged forgery pai 攻击"},
    {Sense::kRank, "rank 排名"},
    {Sense::kAttribute,
     "gender sex age race ethnicity nationality language device sensor channel side condition fold split "
     "session time timestamp date year duration length latency elapsed ms quality snr threshold det "
     "detection thresh thr seed width height size epoch rank correct note comment "
     "性别 年龄 设备 时间 时长 耗时 阈值 质量 备注"},
    {Sense::kRate,
     "far frr fpr fnr tpr fmr fnmr rate pfa pmiss tnr tp fp tn fn precision recall sensitivity specificity "
     "accuracy eer auc"},
    {Sense::kSummary, "total sum mean average avg median std stdev min max 合计 总计 平均 平均值 均值"},
});

/// `list` must be a literal. It is indexed once, since a matrix has thousands of headings to look up.
bool listed(std::string_view list, std::string_view word) {
  static std::map<const char*, NameIndex> indexes;
  NameIndex& index = indexes[&list.front()];
  if (index.size() == 0) {
    for (const std::string_view each : split(list, " ")) index.add(each);
  }
  return index.find(word).has_value();
}

/// Also as a plural, or with a number after it.
bool listed_loosely(std::string_view list, std::string_view word) {
  if (listed(list, word)) return true;
  while (!word.empty() && is_digit(word.back())) word.remove_suffix(1);
  return listed(list, word) ||
         (word.size() > 3 && word.ends_with('s') && listed(list, word.substr(0, word.size() - 1)));
}

/// The longest Chinese word of the list in `text`, which has no spaces to split at.
std::string_view chinese_word_in(std::string_view list, std::string_view text) {
  std::string_view longest;
  if (std::ranges::all_of(text, is_ascii)) return longest;
  for (const std::string_view word : split(list, " ")) {
    if (!is_ascii(word.front()) && word.size() > longest.size() && text.contains(word)) longest = word;
  }
  return longest;
}

bool is_in(std::string_view list, std::string_view word) {
  return listed_loosely(list, word) || !chinese_word_in(list, word).empty();
}

std::string_view list_for(Sense sense) {
  return std::ranges::find(kSenses, sense, &decltype(kSenses)::value_type::first)->second;
}

std::optional<TrialClass> class_of_word(std::string& word) {
  constexpr auto kLists = std::to_array<std::pair<TrialClass, std::string_view>>({
      {TrialClass::kImpostor, kImpostorWords},
      {TrialClass::kImpostor, "false negative neg"},
      {TrialClass::kSpoof, kSpoofWords},
      {TrialClass::kGenuine, kGenuineWords},
      {TrialClass::kGenuine, "true positive pos"},
  });
  for (const auto& [meaning, list] : kLists) {
    // `ISFRAUD` has no capital to split at.
    if (word.starts_with("is") && listed(list, std::string_view(word).substr(2))) word.erase(0, 2);
    if (listed_loosely(list, word)) {
      word.erase(0, word.find_last_not_of("0123456789") + 1);
      return meaning;
    }
    if (const std::string_view found = chinese_word_in(list, word); !found.empty()) {
      word.erase(word.find(found), found.size());
      return meaning;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  char previous = ' ';
  for (const char c : name.substr(0, 200)) {
    const auto in_word = [](char x) { return is_lower(to_lower(x)) || is_digit(x) || !is_ascii(x); };
    if (in_word(c)) {
      if (!in_word(previous) || (is_lower(previous) && is_upper(c)) || is_ascii(previous) != is_ascii(c))
        words.emplace_back();
      words.back() += to_lower(c);
    }
    previous = c;
  }
  return words;
}

std::optional<LabelWord> label_word(std::string_view value) {
  if (value.size() > 24) return std::nullopt;
  if (listed(kBareYes, value)) return LabelWord{.meaning = TrialClass::kGenuine, .bare = true};
  if (listed(kBareNo, value)) return LabelWord{.meaning = TrialClass::kImpostor, .bare = true};
  std::string word(value);
  std::erase_if(word, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  if (listed(kGenuineWords, word) || listed(kGenuineLabels, word))
    return LabelWord{.meaning = TrialClass::kGenuine};
  if (listed(kImpostorWords, word) || listed(kImpostorLabels, word))
    return LabelWord{.meaning = TrialClass::kImpostor};
  if (listed(kSpoofWords, word) || listed(kSpoofLabels, word))
    return LabelWord{.meaning = TrialClass::kSpoof};
  return std::nullopt;
}

std::string_view usual_opposite(std::string_view value) {
  for (const auto& [yes, no] : kOpposites) {
    if (value == yes) return no;
    if (value == no) return yes;
  }
  return {};
}

Senses::Senses(std::string_view name) {
  for (const std::string& word : words_of(name)) {
    std::uint32_t own = 0;
    for (const auto& [sense, list] : kSenses) own |= is_in(list, word) ? bit(sense) : 0;
    of_words_.push_back(own);
    all_ |= own;
  }
}

bool Senses::has_only(std::initializer_list<Sense> senses) const {
  return all_ != 0 && std::ranges::all_of(of_words_, [wanted = bits(senses)](std::uint32_t own) {
           return (own & wanted) != 0;
         });
}

bool suggests(std::string_view name, Sense sense) {
  const std::string_view list = list_for(sense);
  return std::ranges::any_of(words_of(name), [list](const std::string& word) { return is_in(list, word); });
}

bool names_a_score(std::string_view name) {
  return suggests(name, Sense::kScore) || suggests(name, Sense::kDistance) ||
         suggests(name, Sense::kSimilarity);
}

bool names_a_file_of_scores(std::string_view stem) {
  const auto has = [words = words_of(stem)](std::string_view list) {
    return std::ranges::any_of(words, [list](const std::string& word) { return is_in(list, word); });
  };
  return has("score distance dist distmat similarity similarities sim simmat 分数 距离 相似度") &&
         !has("embedding emb feature feat vector xvector ivector 特征 向量");
}

bool is_just(std::string_view name, Sense sense) {
  if (name.size() > 20 || std::ranges::any_of(name, is_digit)) return false;
  const auto words = words_of(name);
  return words.size() == 1 && listed_loosely(list_for(sense), words.front());
}

bool names_a_summary(std::string_view name) {
  return is_just(name, Sense::kSummary) && !equal_ignoring_case(name, "max") &&
         !equal_ignoring_case(name, "min");
}

bool only_names_a_class(std::string_view heading) {
  const auto named = class_in_name(heading);
  return named && std::ranges::all_of(words_of(named->rest), [](const std::string& word) {
           return listed("is are flag pair trial id face voice type status 是否 是 为 是否为", word) ||
                  suggests(word, Sense::kPerson);
         });
}

bool is_known_heading(std::string_view name) { return class_in_name(name) || Senses(name).is_known(); }

std::optional<NamedClass> class_in_name(std::string_view name) {
  std::optional<TrialClass> found;
  std::vector<std::string> rest;
  bool negated = false;
  for (std::string& word : words_of(name)) {
    if (listed(kNegations, word)) {
      negated = true;
      continue;
    }
    if (auto meaning = class_of_word(word)) {
      if (negated && meaning != TrialClass::kGenuine) return std::nullopt;
      if (negated) meaning = TrialClass::kImpostor;
      if (found && found != meaning) return std::nullopt;
      found = meaning;
    }
    negated = false;
    if (!word.empty()) rest.push_back(word);
  }
  if (!found && equal_ignoring_case(name, "non")) found = TrialClass::kImpostor;
  if (!found) return std::nullopt;
  return NamedClass{.meaning = *found, .rest = joined(rest, "_")};
}

bool marks_attack(std::string_view value) {
  if (value.empty() || listed(kNoAttack, value)) return false;
  const auto word = label_word(value);
  if (!word) return true;
  return word->meaning == (word->bare ? TrialClass::kGenuine : TrialClass::kSpoof);
}

}  // namespace eerlab
