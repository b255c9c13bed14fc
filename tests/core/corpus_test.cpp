// In whatever form a case of tests/corpus comes, it gives its right reading or none.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <format>
#include <fstream>
#include <functional>
#include <ranges>
#include <sstream>

#include "base/text.h"
#include "support.h"

namespace eerlab::testing::corpus {
namespace {

using Line = std::vector<std::string>;
/// Each system's genuine trials, impostor trials and AUC, in no order.
using Reading = std::vector<std::array<double, 3>>;

struct Case {
  std::string name;
  std::vector<File> files;
  std::string outcome;
  std::vector<Reading> readings;
};

std::string bytes_of(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

/// Containers and encodings are opened in TypeScript, and options are parsed there.
bool is_for_the_core(const File& file) {
  const std::string_view start = std::string_view(file.bytes).substr(0, 400);
  return file.name.ends_with(".npy") ||
         (!start.contains('\0') && !start.contains(" = [") && !start.contains('\xb7') &&
          !file.name.contains(".json") && !file.name.ends_with(".pkl"));
}

std::vector<Case> cases() {
  // The tests run from the project's root.
  const std::filesystem::path folder = "tests/corpus";
  const std::string list = bytes_of(folder / "cases.tsv");
  std::vector<Case> all;
  for (const std::string_view line : split(list, "\n")) {
    const auto cells = split(line, "\t");
    if (cells[2] != "-") continue;
    Case one{.name = std::string(cells[0]), .outcome = std::string(cells[3])};
    for (const std::string_view file : split(cells[1], " "))
      one.files.push_back({std::string(file), bytes_of(folder / cells[0] / file)});
    for (const std::string_view text : split(cells[4], "|-")) {
      std::istringstream numbers{std::string(text)};
      Reading& reading = one.readings.emplace_back();
      for (std::array<double, 3> system{}; numbers >> system[0] >> system[1] >> system[2];)
        reading.push_back(system);
    }
    if (std::ranges::all_of(one.files, is_for_the_core)) all.push_back(std::move(one));
  }
  return all;
}

/// A file of plain rows, taken apart. Any other has no rows, and stays as it is.
struct Sheet {
  File file;
  char separator = ',';
  std::vector<Line> above;  // The last is the header, if there is one.
  std::vector<Line> rows;
  bool has_header = false;

  Sheet(const File& whole, const FilePreview& seen)
      : file(whole), separator(seen.separator.front()), has_header(seen.has_header) {
    if (!seen.is_text || seen.decimal_comma || seen.lines.empty() || whole.bytes.contains('"') ||
        whole.bytes.contains('#'))
      return;
    std::istringstream text(whole.bytes);
    for (std::string line; std::getline(text, line);) {
      std::erase(line, '\r');
      Line& cells = (above.size() + 1 < seen.lines.front() ? above : rows).emplace_back();
      std::istringstream rest(line + separator);
      for (std::string cell; std::getline(rest, cell, separator);) {
        if (separator != ' ' || !cell.empty()) cells.push_back(cell);
      }
    }
    const std::size_t width = rows.empty() ? 0 : rows.front().size();
    const bool is_even = std::ranges::all_of(rows, [width](const Line& row) { return row.size() == width; });
    if (!is_even || rows.size() != seen.rows_surveyed || (has_header && above.back().size() != width))
      rows.clear();
  }

  [[nodiscard]] File written() const {
    if (rows.empty()) return file;
    File out{.name = file.name};
    for (const auto* part : {&above, &rows}) {
      for (const Line& row : *part) out.bytes += joined(row, std::string(1, separator)) + "\n";
    }
    return out;
  }
};

using Sheets = std::vector<Sheet>;
using Change = std::function<void(Sheets&)>;

bool is_fraction(const std::string& cell) {
  return cell.find_first_not_of("-.0123456789") == std::string::npos &&
         !is_whole(parse_number(cell, {}).value_or(0)) && !cell.empty() && !is_missing(cell);
}

/// Files that meet by position must keep in step, so all of one length take the first one's order.
Change in_order(const std::function<double(const Line&)>& key) {
  return [key](Sheets& sheets) {
    if (std::ranges::any_of(sheets, [](const Sheet& sheet) { return sheet.rows.empty(); })) return;
    for (const Sheet& before : Sheets(sheets) | std::views::reverse) {
      std::vector<std::pair<double, std::size_t>> order;
      order.reserve(before.rows.size());
      for (const Line& row : before.rows) order.emplace_back(key(row), order.size());
      std::ranges::sort(order);
      for (Sheet& sheet : sheets) {
        const auto rows = sheet.rows;
        for (std::size_t k = 0; k < order.size() && rows.size() == order.size(); ++k)
          sheet.rows[k] = rows[order[k].second];
      }
    }
  };
}

void reverse_columns(Sheets& sheets) {
  for (Sheet& sheet : sheets) {
    // With no headings, the order of names is all that tells one side of a trial from the other.
    if (!sheet.has_header || sheet.rows.empty()) continue;
    std::ranges::reverse(sheet.above.back());
    for (Line& row : sheet.rows) std::ranges::reverse(row);
  }
}

Change rescaled(const std::string& exponent) {
  return [exponent](Sheets& sheets) {
    for (Sheet& sheet : sheets) {
      // Probabilities that add up to 1 say something by their scale.
      double sum = 0;
      for (const std::string& cell : sheet.rows.empty() ? Line{} : sheet.rows.front())
        sum += is_fraction(cell) ? std::stod(cell) : 0;
      for (std::size_t column = 0;
           !sheet.rows.empty() && std::abs(sum - 1) > 1e-3 && column < sheet.rows.front().size(); ++column) {
        if (std::ranges::none_of(sheet.rows, [column](const Line& row) { return is_fraction(row[column]); }))
          continue;
        for (Line& row : sheet.rows) {
          if (row[column].find_first_not_of("-.0123456789") == std::string::npos && !row[column].empty())
            row[column] += exponent;
        }
      }
    }
  };
}

struct Unrelated {
  std::string heading;
  std::function<std::string(std::mt19937_64&)> cell;
};

std::vector<Unrelated> unrelated_columns() {
  const auto one_of = [](const Line& values) {
    return [values](std::mt19937_64& random) { return values[random() % values.size()]; };
  };
  const auto whole = [](std::uint64_t most) {
    return [most](std::mt19937_64& random) { return std::to_string(2 + (random() % most)); };
  };
  const auto fraction = [](std::mt19937_64& random) { return std::format("{:.4f}", uniform(random)); };
  return {{"n_frames", whole(200)},
          {"masked", one_of({"0", "1"})},
          {"blur", fraction},
          {"site", one_of({"north", "south"})},
          {"age", whole(60)},
          {"weight", whole(90)},
          {"glasses", one_of({"True", "False"})},
          {"duration", fraction},
          {"gender", one_of({"f", "m"})},
          {"num_faces", whole(3)},
          {"yaw", fraction},
          {"batch", whole(12)},
          {"sample_rate", one_of({"16000", "44100"})},
          {"is_outdoor", one_of({"yes", "no"})},
          {"bytes", whole(90'000)},
          {"status", one_of({"ok"})},
          {"fold", whole(5)},
          {"type", one_of({"a", "b", "c"})},
          {"version", one_of({"1"})}};
}

Change with_column(const Unrelated& column, std::mt19937_64& random) {
  return [column, &random](Sheets& sheets) {
    Sheet& sheet = sheets[random() % sheets.size()];
    if (sheet.rows.empty() || sheet.separator == '\n') return;
    // With no heading, nothing tells more numbers from a key's own scores, or from one more dimension.
    const auto fractions = std::ranges::count_if(sheet.rows.front(), is_fraction);
    const bool is_number = parse_number(column.cell(random), {}).has_value();
    if (!sheet.has_header && (!sheet.above.empty() || (is_number && (fractions == 0 || fractions > 5))))
      return;
    const bool is_first = random() % 2 == 0 && sheet.has_header;
    const auto add = [is_first](Line& row, const std::string& cell) {
      row.insert(is_first ? row.begin() : row.end(), cell);
    };
    if (sheet.has_header) add(sheet.above.back(), column.heading);
    for (Line& row : sheet.rows) add(row, column.cell(random));
  };
}

std::vector<std::pair<std::string, Change>> changes(std::mt19937_64& random) {
  const auto last_fraction = [](const Line& row) {
    const auto found = std::ranges::find_if(row.rbegin(), row.rend(), is_fraction);
    return found == row.rend() ? 0 : std::stod(*found);
  };
  std::vector<std::pair<std::string, Change>> all{
      {"shuffled", in_order([&random](const Line&) { return uniform(random); })},
      {"sorted", in_order(last_fraction)},
      {"columns reversed", reverse_columns},
      {"files reversed", [](Sheets& sheets) { std::ranges::reverse(sheets); }},
      {"larger", rescaled("e2")},
      {"smaller", rescaled("e-3")},
      {"in a folder", [](Sheets& sheets) {
         for (Sheet& sheet : sheets) sheet.file.name.insert(0, "real_vs_gallery/");
       }}};
  // Each case gets a few of the columns. EERLAB_ALL_FORMS gives it all of them.
  const auto columns = unrelated_columns();
  const std::size_t step =
      std::getenv("EERLAB_ALL_FORMS") != nullptr ? 1 : 5;  // NOLINT(concurrency-mt-unsafe)
  for (std::size_t k = random() % step; k < columns.size(); k += step)
    all.emplace_back("with " + columns[k].heading, with_column(columns[k], random));
  return all;
}

void expect_right_or_none(const Case& one, const Session& session, const std::string& form) {
  if (session.problem()) return;
  Reading found;
  for (const System& system : session.systems())
    found.push_back({static_cast<double>(system.curve.totals().genuine),
                     static_cast<double>(system.curve.totals().impostor), system.auc});
  const auto is_same = [](const auto& first, const auto& second) {
    return first[0] == second[0] && first[1] == second[1] && std::abs(first[2] - second[2]) < 1e-8;
  };
  EXPECT_TRUE(std::ranges::any_of(
      one.readings, [&](const Reading& right) { return std::ranges::is_permutation(found, right, is_same); }))
      << std::format("{}, {}: {} systems, the first with {} genuine, {} impostor and AUC {}", one.name, form,
                     found.size(), found[0][0], found[0][1], found[0][2]);
}

class Corpus : public ::testing::TestWithParam<Case> {};

TEST_P(Corpus, GivesARightReadingOrNoneInEveryForm) {
  const Case& one = GetParam();
  const auto session = read(one.files);
  expect_right_or_none(one, *session, "as it is");
  EXPECT_TRUE(one.outcome != "read" || !session->problem());

  const std::vector<FilePreview> previews = session->importer().previews();
  if (previews.size() != one.files.size()) return;
  Sheets sheets;
  for (const File& file : one.files) sheets.emplace_back(file, previews[sheets.size()]);
  std::seed_seq seed(one.name.begin(), one.name.end());
  std::mt19937_64 random(seed);
  for (const auto& [form, change] : changes(random)) {
    Sheets changed = sheets;
    change(changed);
    std::vector<File> files(changed.size());
    std::ranges::transform(changed, files.begin(), &Sheet::written);
    const auto is_as_before = [](const File& first, const File& second) {
      return first.name == second.name && first.bytes == second.bytes;
    };
    if (!std::ranges::equal(files, one.files, is_as_before)) expect_right_or_none(one, *read(files), form);
  }
}

INSTANTIATE_TEST_SUITE_P(Cases, Corpus, ::testing::ValuesIn(cases()), [](const auto& info) {
  std::string name = info.param.name;
  std::ranges::replace(name, '-', '_');
  return name;
});

}  // namespace
}  // namespace eerlab::testing::corpus
