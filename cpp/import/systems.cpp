#include "import/systems.h"

#include <algorithm>

#include "base/text.h"
#include "infer/verdict.h"

namespace eerlab {

std::vector<Source> sure_sources(const Candidate& candidate) {
  if (!candidate.evidence || candidate.evidence->failure) return candidate.sources;
  const std::vector<bool> systems = systems_among(candidate, false);
  std::vector<Source> sources = candidate.sources;
  std::size_t next = 0;
  for (Source& source : sources) {
    for (std::ptrdiff_t k = 0; k < std::ssize(source.systems);) {
      if (systems[next++]) {
        ++k;
        continue;
      }
      source.systems.erase(source.systems.begin() + k);
      for (Part& part : source.parts) part.scores.erase(part.scores.begin() + k);
      if (source.systems.size() == 1 && sources.size() == 1) source.systems.front().name = source.name;
    }
  }
  std::erase_if(sources, [](const Source& source) { return source.systems.empty(); });
  return sources;
}

void make_names_distinct(Layout& layout) {
  std::vector<std::pair<std::string*, std::string_view>> systems;
  for (Source& source : layout.sources) {
    for (SystemLayout& system : source.systems)
      systems.emplace_back(&system.name, layout.files[source.parts.front().file].file);
  }
  const auto qualify_twins = [&systems](auto qualified) {
    std::vector<std::string> before;
    before.reserve(systems.size());
    for (const auto& system : systems) before.push_back(*system.first);
    for (std::size_t k = 0; k < systems.size(); ++k) {
      const auto earlier =
          std::count(before.begin(), before.begin() + static_cast<std::ptrdiff_t>(k), before[k]);
      if (std::ranges::count(before, before[k]) > 1)
        *systems[k].first = qualified(before[k], systems[k].second, earlier);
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
