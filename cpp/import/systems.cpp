#include "import/systems.h"

#include <algorithm>
#include <functional>

#include "base/text.h"
#include "infer/verdict.h"

namespace eerlab {

std::vector<Source> sure_sources(const Candidate& candidate) {
  if (!candidate.evidence || candidate.evidence->failure) return candidate.sources;
  const std::vector<bool> systems = systems_among(candidate, false);
  std::vector<Source> sources = candidate.sources;
  std::size_t next = 0;
  std::vector<std::string> kept;
  bool drops_a_guess = false;
  for (Source& source : sources) {
    for (std::ptrdiff_t k = 0; k < std::ssize(source.systems);) {
      const SystemLayout& system = source.systems[static_cast<std::size_t>(k)];
      if (systems[next++]) {
        kept.push_back(system.name);
        ++k;
        continue;
      }
      drops_a_guess |= system.is_optional;
      source.systems.erase(source.systems.begin() + k);
      for (Part& part : source.parts) part.scores.erase(part.scores.begin() + k);
    }
  }
  const bool is_alone = drops_a_guess && (sources.size() == 1 || sources.front().set) &&
                        std::ranges::adjacent_find(kept, std::not_equal_to{}) == kept.end();
  std::erase_if(sources, [](const Source& source) { return source.systems.empty(); });
  for (Source& source : is_alone ? std::span(sources) : std::span<Source>())
    source.systems.front().name = source.name;
  return sources;
}

void order_by_system(std::vector<System>& systems) {
  std::vector<std::string> names(systems.size());
  std::ranges::transform(systems, names.begin(), &System::name);
  std::ranges::sort(systems, [&names](const System& left, const System& right) {
    return left.name == right.name
               ? naturally_before(left.set.value_or(""), right.set.value_or(""))
               : std::ranges::find(names, left.name) < std::ranges::find(names, right.name);
  });
}

void make_names_distinct(Layout& layout) {
  std::vector<NameInFile> systems;
  for (Source& source : layout.sources) {
    for (SystemLayout& system : source.systems)
      systems.push_back({&system.name, layout.files[source.parts.front().file].file, source.set});
  }
  make_names_distinct(systems);
}

void make_names_distinct(std::span<const NameInFile> systems) {
  const auto qualify_twins = [&systems](auto qualified) {
    std::vector<std::ptrdiff_t> earlier;
    std::vector<std::string> twins;
    for (const NameInFile& own : systems) {
      earlier.push_back(std::ranges::count_if(systems.first(earlier.size()), [&own](const NameInFile& other) {
        return *other.name == *own.name && (other.set == own.set || !other.set || !own.set);
      }));
      if (earlier.back() > 0) twins.push_back(*own.name);
    }
    for (std::size_t k = 0; k < systems.size(); ++k) {
      std::string& name = *systems[k].name;
      if (holds(twins, name)) name = qualified(name, systems[k].file, earlier[k]);
    }
  };
  qualify_twins([](const std::string& name, std::string_view file, auto) {
    return name == file_stem(file) ? name : file_stem(file) + "/" + name;
  });
  qualify_twins([](const std::string& name, std::string_view file, auto) {
    return folder_of(file).empty() ? name : file_stem(folder_of(file)) + "/" + name;
  });
  qualify_twins([](const std::string& name, std::string_view, auto earlier) {
    return earlier == 0 ? name : name + " (" + std::to_string(earlier + 1) + ")";
  });
}

}  // namespace eerlab
