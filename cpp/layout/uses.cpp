#include "layout/uses.h"

namespace eerlab {

std::vector<Use> uses_of(const Part& part) {
  std::vector<Use> uses;
  const auto add = [&uses](Role role, Column column) {
    if (column) uses.push_back({role, *column});
  };
  const auto add_all = [&add](Role role, const Columns& columns) {
    for (const std::size_t column : columns) add(role, column);
  };
  if (part.first_cell) return uses;
  add_all(Role::kPer, part.per);
  if (const auto* list = std::get_if<OneClass>(&part.truth); list != nullptr && list->is_column) {
    add(list->meaning == TrialClass::kGenuine ? Role::kGenuine
        : list->meaning == TrialClass::kSpoof ? Role::kAttack
                                              : Role::kImpostor,
        part.count.value_or(part.scores.front()));
  } else if (const auto* label = std::get_if<ByLabel>(&part.truth)) {
    add(Role::kLabel, label->column);
  } else if (const auto* ids = std::get_if<ByIds>(&part.truth)) {
    for (const IdPair& pair : ids->pairs) add_all(Role::kIds, {pair.first, pair.second});
  } else if (const auto* matrix = std::get_if<ByNames>(&part.truth)) {
    add(Role::kProbe, matrix->shape.row_names);
    add_all(Role::kScore, matrix->shape.cells);
  } else if (const auto* vectors = std::get_if<ByVectors>(&part.truth)) {
    add(Role::kLabel, vectors->person);
    add(Role::kProbe, vectors->sample);
    add_all(Role::kScore, vectors->cells);
  } else if (const auto* by_key = std::get_if<ByKey>(&part.truth)) {
    for (const NameColumn& name : by_key->names) add(Role::kJoin, name.column);
  }
  add_all(Role::kScore, part.scores);
  add(Role::kCount, part.count);
  add(Role::kAttack, part.attack);
  if (part.system) add(Role::kSystem, part.system->column);
  if (part.set) add(Role::kSet, part.set->column);
  add(Role::kProbe, part.probe);
  add(Role::kModel, part.model);
  add_all(Role::kGroup, part.group);
  add(Role::kFold, part.fold);
  for (const Filter& filter : part.filters) add(Role::kWhere, filter.column);
  return uses;
}

std::vector<Use> uses_of(const Part& part, const Source& source) {
  std::vector<Use> uses = uses_of(part);
  if (!source.key || &part != &source.key->part) return uses;
  for (const NameColumn& name : source.key->names) uses.push_back({Role::kJoin, name.column});
  return uses;
}

std::vector<Use> uses_of(const CurveLayout& layout) {
  std::vector<Use> uses;
  for (const CurveLayout::Axes& axes : layout.curves) {
    uses.push_back({Role::kFar, axes.far.column});
    uses.push_back({is_error(axes.frr.rate) ? Role::kFrr : Role::kTar, axes.frr.column});
  }
  if (layout.lists) return {{uses[layout.file == layout.lists->front() ? 0 : 1].role, 0}};
  for (const std::size_t column : layout.names) uses.push_back({Role::kSystem, column});
  for (const Filter& filter : layout.filters) uses.push_back({Role::kWhere, filter.column});
  return uses;
}

Part moved_to(Part part, const Shard& shard) {
  const auto move = [&shard](std::size_t& column) { column = shard.places[column]; };
  const auto move_any = [&move](std::initializer_list<Column*> columns) {
    for (Column* column : columns) {
      if (*column) move(**column);
    }
  };
  part.file = shard.file;
  if (auto* label = std::get_if<ByLabel>(&part.truth)) {
    move(label->column);
  } else if (auto* ids = std::get_if<ByIds>(&part.truth)) {
    std::ranges::for_each(ids->pairs, move, &IdPair::first);
    std::ranges::for_each(ids->pairs, move, &IdPair::second);
  } else if (auto* by_key = std::get_if<ByKey>(&part.truth)) {
    std::ranges::for_each(by_key->names, move, &NameColumn::column);
  } else if (auto* matrix = std::get_if<ByNames>(&part.truth)) {
    move_any({&matrix->shape.row_names});
    std::ranges::for_each(matrix->shape.cells, move);
  } else if (auto* vectors = std::get_if<ByVectors>(&part.truth)) {
    move_any({&vectors->sample, &vectors->person});
    std::ranges::for_each(vectors->cells, move);
  }
  move_any({&part.attack, &part.count, &part.probe, &part.model, &part.fold});
  for (Columns* columns : {&part.scores, &part.group, &part.per}) std::ranges::for_each(*columns, move);
  std::ranges::for_each(part.filters, move, &Filter::column);
  std::ranges::for_each(part.facets, move, &Facet::column);
  if (part.system) move(part.system->column);
  if (part.set) move(part.set->column);
  return part;
}

std::optional<NameRule> rule_of(const Part& part) {
  if (const auto* matrix = std::get_if<ByNames>(&part.truth)) return matrix->rule;
  if (const auto* ids = std::get_if<ByIds>(&part.truth)) return ids->pairs.front().rule;
  const auto* vectors = std::get_if<ByVectors>(&part.truth);
  if (vectors == nullptr || !vectors->person) return std::nullopt;
  return NameRule{vectors->part, vectors->part,
                  vectors->pairing != Pairing::kGallery && vectors->pairing != Pairing::kColumns};
}

Shape shape_of(const Part& part, const Source& source) {
  if (part.first_cell) return Shape::kCells;
  if (std::holds_alternative<ByNames>(part.truth)) return Shape::kMatrix;
  const auto* vectors = std::get_if<ByVectors>(&part.truth);
  if (vectors == nullptr || vectors->cells.empty()) return Shape::kTable;
  if (vectors->metric == Metric::kGiven)
    return vectors->pairing == Pairing::kColumns ? Shape::kClasses : Shape::kMatrix;
  if (source.key && source.key->names.empty()) return Shape::kPairs;
  return vectors->owner.empty() ? Shape::kVectors : Shape::kPerson;
}

std::vector<const Part*> parts_of(const Source& source) {
  std::vector<const Part*> parts;
  parts.reserve(source.parts.size() + 1);
  for (const Part& part : source.parts) parts.push_back(&part);
  if (source.key) parts.push_back(&source.key->part);
  return parts;
}

}  // namespace eerlab
