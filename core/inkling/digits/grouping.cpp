#include "inkling/digits/grouping.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

// With the strokes sorted from left to right, a character is a run of them. Every way of cutting
// the row into runs has a cost, in units of -ln(probability): some from the geometry at each seam
// between two strokes, some from the network's doubt about each run. The cheapest way wins.
// Lengths are shares of the height of the writing nearby.

namespace inkling {
namespace {

constexpr double speckSize = 0.1;
constexpr double widestGapInADigit = 0.35;
constexpr double narrowestPitch = 0.04;  // from the middle of one character to the next
constexpr double touchingDistance = 0.06;
constexpr std::size_t neighbours = 4;  // strokes on each side that shape a seam
constexpr std::size_t maxPieces = 5;   // that a character is tried in, unless it stands alone
constexpr double infinite = std::numeric_limits<double>::infinity();

/// The place before a stroke, where one character might end and the next begin.
struct Seam {
  std::size_t stroke = 0;
  double height = 0;  // of the writing nearby
  double cutCost = 0;
  double joinCost = infinite;
  bool touches = false;
};

/// The strokes that are more than specks, from left to right.
std::vector<std::size_t> readingOrder(const Drawing& drawing) {
  std::vector<Box> boxes;
  boxes.reserve(drawing.size());
  double tallest = 0;
  for (const Stroke& stroke : drawing) {
    boxes.push_back(boundsOf(stroke));
    tallest = std::max(tallest, boxes.back().height());
  }
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < drawing.size(); ++i) {
    if (!drawing[i].empty() && boxes[i].extent() >= speckSize * tallest) {
      order.push_back(i);
    }
  }
  std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(boxes[i].centre().x, i); });
  return order;
}

bool comeWithin(double distance, const Stroke& first, const Stroke& second) {
  constexpr std::size_t samples = 64;
  const Box a = boundsOf(first);
  const Box b = boundsOf(second);
  if (std::max({a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom}) >
      distance) {
    return false;
  }
  const Stroke others = resample(second, samples);
  return std::ranges::any_of(resample(first, samples), [&](Point point) {
    return std::ranges::any_of(others, [&](Point other) {
      return (point - other).squaredLength() <= distance * distance;
    });
  });
}

Seam seamBefore(std::span<const Stroke> strokes, std::size_t index) {
  const auto before = strokes.first(index).last(std::min(index, neighbours));
  const auto after = strokes.subspan(index, std::min(strokes.size() - index, neighbours));
  const Box left = boundsOf(before);
  const Box right = boundsOf(after);
  Box both = left;
  both.include(right);

  Seam seam{.stroke = index, .height = both.height()};
  const double gap = (right.left - left.right) / std::max(seam.height, 1e-100);
  if (gap > widestGapInADigit) {
    return seam;
  }
  // Strokes above one another are one character. This also spares the network a dense scribble.
  const double shift = boundsOf(after.front()).centre().x - boundsOf(before.back()).centre().x;
  if (shift < narrowestPitch * seam.height) {
    seam.cutCost = infinite;
    return seam;
  }
  seam.touches = std::ranges::any_of(before, [&](const Stroke& one) {
    return std::ranges::any_of(after, [&](const Stroke& other) {
      return comeWithin(touchingDistance * seam.height, one, other);
    });
  });
  // Slanted digits overlap without touching, so overlap alone says little.
  const double overlap = std::max(-gap, 0.0);
  seam.cutCost = seam.touches ? 1.5 + 6 * overlap : 2 * overlap;
  seam.joinCost = seam.touches ? 0 : 0.3 + 10 * std::max(gap, 0.0);
  return seam;
}

/// Ink that is all dots and dashes has no strokes to tell one character from the next.
bool isStippled(std::span<const Stroke> strokes) {
  const double tiny = 0.05 * boundsOf(strokes).height();
  return std::ranges::all_of(strokes,
                             [&](const Stroke& one) { return boundsOf(one).height() <= tiny; });
}

/// The seams that are worth trying, with one at each end of the row.
std::vector<Seam> findSeams(std::span<const Stroke> strokes) {
  constexpr double hopeless = 6;
  std::vector<Seam> seams{{}};
  const bool stippled = isStippled(strokes);
  for (std::size_t i = 1; i < strokes.size() && !stippled; ++i) {
    if (const Seam seam = seamBefore(strokes, i); seam.cutCost < hopeless) {
      seams.push_back(seam);
    }
  }
  seams.push_back({.stroke = strokes.size()});
  return seams;
}

/// Digits are seldom much wider than high, or much smaller than their neighbours.
double shapeCost(const Box& box, double rowHeight) {
  const double height = std::max({rowHeight, box.height(), 1e-100});
  return 3 * std::max(box.width() / height - 1.2, 0.0) +
         10 * std::max(0.45 - box.height() / height, 0.0);
}

double doubtCost(const Guess& guess, bool touchesOthers) {
  // The floor keeps a letter in one piece. So does distrust of a 1 that is cut off other ink,
  // since any straight stroke looks like one.
  constexpr double floor = 0.02;
  return -std::log(guess.confidence + floor) + (guess.digit == 1 && touchesOthers ? 1.5 : 0) +
         4 * guess.several;
}

/// For each seam, the earlier one at which the character that ends there begins.
std::vector<std::size_t> cheapestStarts(std::span<const Stroke> strokes,
                                        const std::vector<Seam>& seams, const Guesser& guess) {
  std::vector<double> costs(seams.size(), infinite);  // of the best reading up to each seam
  std::vector<std::size_t> starts(seams.size());
  costs[0] = 0;
  for (std::size_t end = 1; end < seams.size(); ++end) {
    const Seam& right = seams[end];
    const bool endsCluster = right.joinCost == infinite;
    double joinCost = 0;
    for (std::size_t start = end - 1;; --start) {
      const Seam& left = seams[start];
      const bool startsCluster = left.joinCost == infinite;
      if (end - start <= maxPieces || (startsCluster && endsCluster)) {
        const auto run = strokes.subspan(left.stroke, right.stroke - left.stroke);
        double cost = costs[start] + right.cutCost + joinCost +
                      shapeCost(boundsOf(run), std::max(left.height, right.height));
        const bool onlyChoice = startsCluster && endsCluster && end - start == 1;
        if (cost < costs[end] && !onlyChoice) {
          cost += doubtCost(guess(run), left.touches || right.touches);
        }
        if (cost < costs[end]) {
          costs[end] = cost;
          starts[end] = start;
        }
      }
      if (startsCluster || (end - start >= maxPieces && !endsCluster)) {
        break;
      }
      joinCost = std::max(joinCost, left.joinCost);
    }
  }
  return starts;
}

}  // namespace

std::vector<std::vector<std::size_t>> groupStrokes(const Drawing& drawing, const Guesser& guess) {
  const std::vector<std::size_t> order = readingOrder(drawing);
  if (order.empty()) {
    return {};
  }
  Drawing strokes(order.size());
  std::ranges::transform(order, strokes.begin(), [&](std::size_t i) { return drawing[i]; });
  const std::vector<Seam> seams = findSeams(strokes);
  const std::vector<std::size_t> starts = cheapestStarts(strokes, seams, guess);

  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t end = seams.size() - 1; end > 0; end = starts[end]) {
    const auto run = std::span(order).first(seams[end].stroke).subspan(seams[starts[end]].stroke);
    std::ranges::sort(groups.emplace_back(run.begin(), run.end()));
  }
  std::ranges::reverse(groups);
  return groups;
}

}  // namespace inkling
