#include "infer/pooling.h"

#include <algorithm>

#include "base/text.h"
#include "infer/roles/roles.h"

namespace eerlab {
namespace {

/// For each column of the first, its place in the second. None if their columns differ.
std::optional<Columns> places_in(const Table& second, const Table& first) {
  const Header& own = first.survey->header;
  const Header& other = second.survey->header;
  // A separator at the end of each line adds a column with nothing in it.
  const auto is_nothing = [](const Profile& column) { return column.name.empty() && column.is_blank(); };
  const bool is_as_wide =
      own.width == other.width ||
      (own.width < other.width && !second.survey->is_too_wide_for_a_table() &&
       std::ranges::all_of(std::span(second.survey->columns).subspan(own.width), is_nothing));
  if (!is_as_wide || own.width == 0) return std::nullopt;
  Columns places(own.width);
  for (std::size_t column = 0; column < places.size(); ++column) places[column] = column;
  if (!own.exists() || !other.exists()) {
    const auto are_alike = [](const Profile& a, const Profile& b) {
      return a.is_blank() || b.is_blank() ||
             (a.is_fractional() == b.is_fractional() && holds_only_labels(a) == holds_only_labels(b));
    };
    return std::ranges::equal(first.survey->columns, std::span(second.survey->columns).first(first.width()),
                              are_alike)
               ? std::optional(places)
               : std::nullopt;
  }
  const auto names = std::span(other.names).first(own.width);
  if (std::ranges::equal(own.names, names)) return places;
  if (first.survey->is_too_wide_for_a_table() ||
      !std::ranges::is_permutation(own.names, names, equal_ignoring_case))
    return std::nullopt;
  for (std::size_t column = 0; column < places.size(); ++column) {
    const auto is_same = [&](const std::string& name) {
      return equal_ignoring_case(name, own.names[column]);
    };
    if (std::ranges::count_if(other.names, is_same) > 1) return std::nullopt;
    places[column] =
        static_cast<std::size_t>(std::ranges::find_if(other.names, is_same) - other.names.begin());
  }
  return places;
}

/// What the parts' names start with, without its number. Spark's are called after their folder.
std::string name_of_parts(const Survey& first, Tables tables) {
  std::string name = file_stem(first.file);
  for (const Shard& shard : first.shards) {
    const std::string other = file_stem(tables[shard.file].survey->file);
    name.erase(std::ranges::mismatch(name, other).in1, name.end());
  }
  // The names may part ways in the middle of a character.
  const std::string whole = file_stem(first.file);
  while (!name.empty() && (static_cast<unsigned char>(whole[name.size()]) & 0xC0U) == 0x80) name.pop_back();
  if (name != whole) name.erase(name.find_last_not_of("0123456789_-. (") + 1);
  std::string folder = file_stem(folder_of(first.file));
  if ((name.empty() || name == "part") && !folder.empty()) return folder;
  return name.empty() ? whole : name;
}

/// Whether its trials rest on no other row of its file, nor on the file's name.
bool can_go_on(const Part& part, const Shard& shard) {
  if (const auto* matrix = std::get_if<ByNames>(&part.truth))
    return !matrix->is_mirrored && !matrix->rule.all_pairs && matrix->shape.row_names &&
           matrix->rule.first != NamePart::kPosition && matrix->filler == Triangle::kNeither;
  if (const auto* vectors = std::get_if<ByVectors>(&part.truth))
    return !vectors->cells.empty() && vectors->owner.empty();
  return !part.first_cell || std::ranges::is_sorted(shard.places);
}

}  // namespace

bool could_be_parts(const Table& first, const Table& second) {
  const bool are_lists = !first.has_truth(Basis::kAlone) || !second.has_truth(Basis::kAlone);
  const bool are_vectors = first.vectors != Basis::kNone;
  const auto is_told_of_both = [&first](const ColumnChoice& choice) {
    return !choice.names_file || holds(first.options.columns, choice);
  };
  return &first != &second && first.may_hold_trials() && second.may_hold_trials() &&
         (!are_lists || first.list_class == second.list_class) &&
         (!are_vectors || (first.gallery == second.gallery && first.probes == second.probes)) &&
         first.options.is_key == second.options.is_key &&
         std::ranges::all_of(second.options.columns, is_told_of_both) &&
         (second.options.labels.empty() || second.options.labels == first.options.labels) &&
         places_in(second, first);
}

bool pool_surveys(std::span<Survey> surveys, Tables tables) {
  std::vector<const Table*> pooled;
  for (const Table& table : tables) {
    surveys[table.file].is_shard = false;
    if (!table.options.pool.empty()) pooled.push_back(&table);
  }
  // Where a file was cut into pieces, only the first has the header.
  std::ranges::stable_sort(pooled, naturally_before, &Table::path);
  std::ranges::stable_sort(
      pooled, {}, [](const Table* table) { return std::pair(!table->has_header(), table->width()); });
  for (auto first = pooled.begin(); first != pooled.end(); ++first) {
    Survey& whole = surveys[(*first)->file];
    const bool is_known = !whole.shards.empty();
    for (const Shard& shard : whole.shards) surveys[shard.file].is_shard = true;
    for (const Table* more : is_known ? std::span<const Table*>() : std::span(first + 1, pooled.end())) {
      if (more->options.pool != (*first)->options.pool || !could_be_parts(**first, *more)) continue;
      add_shard(whole, *more->survey, {more->file, places_in(*more, **first).value_or(Columns{})});
      Survey& own = surveys[more->file];
      own.is_shard = true;
      own.skip_bad_rows |= whole.skip_bad_rows;
      if (!more->options.is_missing_settled) own.missing = whole.missing;
    }
  }
  return !pooled.empty();
}

Status add_shards(Source& source, Tables tables) {
  const auto cannot = [&](const Part& part) {
    const Survey& first = *tables[part.file].survey;
    return in_file(
        refuse(Cause::kPartsDiffer, {tables[first.shards.front().file].survey->file, "shape"}).error(),
        first.file);
  };
  if (source.key && !tables[source.key->part.file].survey->shards.empty()) return cannot(source.key->part);
  for (const Part& part : std::exchange(source.parts, {})) {
    const Survey& first = *tables[part.file].survey;
    source.parts.push_back(part);
    for (const Shard& shard : first.shards) {
      // Rows meet their labels by position only if the files are read in the order of their names.
      const bool is_out_of_turn =
          source.key && source.key->names.empty() &&
          naturally_before(tables[shard.file].path, tables[source.parts.back().file].path);
      if (!can_go_on(part, shard) || is_out_of_turn) return cannot(part);
      source.parts.push_back(moved_to(part, shard));
    }
  }
  const Survey& first = *tables[source.parts.front().file].survey;
  if (first.shards.empty()) return {};
  const std::string name = name_of_parts(first, tables);
  if (source.name == file_stem(first.file)) source.name = name;
  for (SystemLayout& system : source.systems) {
    if (system.name == file_stem(first.file)) system.name = name;
  }
  return {};
}

Status check_pools(std::span<const Source> sources, Tables tables) {
  for (const Source& source : sources) {
    const Table& own = tables[source.parts.front().file];
    for (const Source& earlier : sources.first(static_cast<std::size_t>(&source - sources.data()))) {
      const Table& other = tables[earlier.parts.front().file];
      if (&own != &other && !own.options.pool.empty() && own.options.pool == other.options.pool)
        return in_file(refuse(Cause::kPartsDiffer, {other.survey->file}).error(), own.survey->file);
    }
  }
  return {};
}

}  // namespace eerlab
