#include "import/examples.h"

#include <algorithm>

#include "base/text.h"

namespace eerlab {
namespace {

Marked marked(std::string_view name, NamePart part) {
  const std::string_view piece = part == NamePart::kPosition ? name : name_part(name, part);
  if (piece.empty()) return {.before = shortened(name)};
  const auto start = static_cast<std::size_t>(piece.data() - name.data());
  return {shortened(name.substr(0, start)), shortened(piece), shortened(name.substr(start + piece.size()))};
}

std::optional<NameExample> example_in(const Table& table, const ByIds& ids) {
  const IdPair& pair = ids.pairs.front();
  std::optional<NameExample> found;
  for (const KeptRow& row : table.survey->sample) {
    if (!std::ranges::all_of(ids.pairs, [&row](const IdPair& own) {
          return own.agrees(row.text(own.first), row.text(own.second));
        }))
      continue;
    found = {marked(row.text(pair.first), pair.rule.first), marked(row.text(pair.second), pair.rule.second)};
    if (pair.rule == NameRule{} || row.text(pair.first) != row.text(pair.second)) break;
  }
  return found;
}

std::optional<NameExample> example_in(const Table& table, const NameRule& rule) {
  const auto& rows = table.survey->grid->value().row_names;
  const auto& columns = table.matrix->columns;
  const People people = people_by(rule, rows, columns);
  const bool skips_itself = rule.all_pairs || (rule.run > 1 && rows.size() == columns.size());
  for (std::size_t row = 0; row < std::min(rows.size(), table.survey->sample.size()); ++row) {
    for (std::size_t column = 0; column < columns.size(); ++column) {
      if (people.of_row[row] == people.of_column[column] && !(skips_itself && rows[row] == columns[column]))
        return NameExample{marked(rows[row], rule.first), marked(columns[column], rule.second)};
    }
  }
  return std::nullopt;
}

NameExample example_in(const Table& table, const ByVectors& vectors) {
  const auto& names = table[*vectors.person].spellings;
  const std::string_view first = names.empty() ? "" : std::string_view(names.front());
  const auto other = std::ranges::find_if(names, [&](const std::string& name) {
    return name != first && name_part(name, vectors.part) == name_part(first, vectors.part);
  });
  return {marked(first, vectors.part),
          other == names.end() ? std::nullopt : std::optional(marked(*other, vectors.part))};
}

std::optional<NameExample> example_in(const Table& table, const ByLabel& label) {
  for (const std::string& name : table[label.column].spellings) {
    if (label.part != NamePart::kWhole &&
        holds(label.values, LabelValue{canonical(name_part(name, label.part)), TrialClass::kGenuine}))
      return NameExample{marked(name, label.part)};
  }
  return std::nullopt;
}

}  // namespace

std::vector<NamePiece> pieces_of(std::string_view name, NamePart favoured) {
  std::vector<NamePart> parts = numbered_parts(std::array{std::string(name)});
  parts.insert(parts.begin(), {favoured, NamePart::kWhole});
  parts.insert(parts.end(),
               {NamePart::kStem, NamePart::kFolder, NamePart::kOuter, NamePart::kParent, NamePart::kNumber});
  std::vector<NamePiece> pieces;
  for (const NamePart part : parts) {
    const Marked own = marked(name, part);
    const auto is_same = [&own](const NamePiece& piece) {
      return piece.marked.before == own.before && piece.marked.text == own.text;
    };
    if (part != NamePart::kPosition && !own.text.empty() && std::ranges::none_of(pieces, is_same))
      pieces.push_back({part, own});
  }
  return pieces;
}

std::optional<NameExample> example_of(const Source& source, Tables tables) {
  for (const Part* part : parts_of(source)) {
    const Table& table = tables[part->file];
    if (const auto* ids = std::get_if<ByIds>(&part->truth)) return example_in(table, *ids);
    if (const auto* matrix = std::get_if<ByNames>(&part->truth)) return example_in(table, matrix->rule);
    if (const auto* label = std::get_if<ByLabel>(&part->truth)) return example_in(table, *label);
    if (const auto* vectors = std::get_if<ByVectors>(&part->truth); vectors != nullptr && vectors->person)
      return example_in(table, *vectors);
  }
  return std::nullopt;
}

}  // namespace eerlab
