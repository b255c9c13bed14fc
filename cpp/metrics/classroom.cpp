#include "metrics/classroom.h"

#include <cmath>
#include <numeric>
#include <random>
#include <utility>

#include "metrics/figures.h"
#include "metrics/score_pile.h"

namespace eerlab {
namespace {

SortedScores scores_counted(const std::vector<Count>& counts) {
  ScorePile pile;
  for (std::size_t score = 0; score < counts.size(); ++score)
    if (counts[score] > 0) pile.add(from_hundredths(score), counts[score]);
  return std::move(pile).sorted();
}

/// `std::shuffle` differs between standard libraries.
void shuffle_students(std::vector<std::size_t>& students, std::mt19937& random) {
  for (std::size_t left = students.size(); left > 1; --left)
    std::swap(students[left - 1], students[random() % left]);
}

}  // namespace

Classroom::Classroom(std::span<const Take> takes, std::size_t takes_each, Way way)
    : scores_(takes, way), takes_each_(takes_each), students_(takes.size() / takes_each) {
  for (std::size_t student = 0; student < students_.size(); ++student) students_[student] = student;
}

template <class Visit>
void Classroom::for_each_trial(std::size_t one, std::size_t other, Visit visit) const {
  for (std::size_t take = 0; take < takes_each_; ++take) {
    for (std::size_t against = 0; against < (one == other ? take : takes_each_); ++against)
      visit(scores_.hundredths((one * takes_each_) + take, (other * takes_each_) + against));
  }
}

ScoreCounts Classroom::counts_among(std::span<const std::size_t> members) const {
  ScoreCounts found;
  for (std::size_t later = 0; later < members.size(); ++later) {
    for (std::size_t earlier = 0; earlier <= later; ++earlier) {
      std::vector<Count>& side = earlier == later ? found.genuine : found.impostor;
      for_each_trial(members[later], members[earlier], [&side](std::size_t score) { ++side[score]; });
    }
  }
  return found;
}

ScoreCounts Classroom::counts() const { return counts_among(students_); }

std::vector<Standing> Classroom::standings() const {
  const Count genuine_trials = takes_each_ * (takes_each_ - 1) / 2;
  const Count impostor_trials = takes_each_ * takes_each_ * (students_.size() - 1);
  std::vector<Standing> all;
  for (const std::size_t student : students_) {
    Count genuine = 0;
    Count impostor = 0;
    for (const std::size_t other : students_) {
      Count& sum = other == student ? genuine : impostor;
      for_each_trial(student, other, [&sum](std::size_t score) { sum += score; });
    }
    all.push_back({.mean_genuine = quotient(genuine, kTopHundredths * genuine_trials),
                   .mean_impostor = quotient(impostor, kTopHundredths * impostor_trials)});
  }
  for (Standing& own : all) {
    for (const Standing& other : all) {
      own.recognised_rank += other.mean_genuine > own.mean_genuine ? 1 : 0;
      own.imitated_rank += other.mean_impostor > own.mean_impostor ? 1 : 0;
    }
  }
  return all;
}

std::vector<double> Classroom::group_eers(std::size_t size, std::size_t groups) const {
  std::mt19937 random(1);
  std::vector<std::size_t> order = students_;
  std::vector<double> eers;
  for (std::size_t group = 0; group < groups; ++group) {
    const std::size_t place = group % (order.size() / size);
    if (place == 0) shuffle_students(order, random);
    const ScoreCounts own = counts_among(std::span(order).subspan(place * size, size));
    eers.push_back(
        eer({{.genuine = scores_counted(own.genuine), .impostor = scores_counted(own.impostor)}, true}));
  }
  return eers;
}

FalseMatches Classroom::false_matches(double threshold) const {
  const std::size_t others = students_.size() - 1;
  // How many searches of the whole class match 0, 1, 2 ... other students.
  std::vector<Count> searches(others + 1);
  for (std::size_t probe = 0; probe < students_.size() * takes_each_; ++probe) {
    for (std::size_t enrolled = 0; enrolled < takes_each_; ++enrolled) {
      ++searches[static_cast<std::size_t>(std::ranges::count_if(students_, [&](std::size_t other) {
        return other != probe / takes_each_ &&
               from_hundredths(scores_.hundredths(probe, (other * takes_each_) + enrolled)) >= threshold;
      }))];
    }
  }

  FalseMatches found{.counted = std::vector<double>(others)};
  for (std::size_t matches = 1; matches <= others; ++matches) {
    // The chance that those drawn so far, without replacement, include none of the matches.
    double clear = 1;
    for (std::size_t drawn = 0; drawn < others; ++drawn) {
      clear *= 1 - quotient(std::min(matches, others - drawn), others - drawn);
      found.counted[drawn] += static_cast<double>(searches[matches]) * (1 - clear);
    }
  }
  const auto total = static_cast<double>(std::reduce(searches.begin(), searches.end()));
  for (double& share : found.counted) share /= total;
  for (std::size_t size = 1; size <= others; ++size)
    found.if_independent.push_back(1 - std::pow(1 - found.counted[0], static_cast<double>(size)));
  return found;
}

}  // namespace eerlab
