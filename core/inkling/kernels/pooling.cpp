#include "inkling/kernels/pooling.hpp"

#include "inkling/engine/parallel.hpp"
#include "inkling/kernels/simd.hpp"

#include <algorithm>

namespace inkling {
namespace {

/// Calls body(lanes, out, forEachCell) for each vector of channels of each window. `out` is its
/// index in the output, and forEachCell(visit) calls visit(index in the input).
template <class Size, class Body>
void forEachWindowOf(Size size, Shape shape, std::size_t begin, std::size_t end, Body body) {
  const std::size_t channels = shape.channels;
  const std::size_t line = shape.width * channels;
  const std::size_t down = shape.height / size;
  const std::size_t across = shape.width / size;
  for (std::size_t image = begin; image < end; ++image) {
    for (std::size_t y = 0; y < down; ++y) {
      const std::size_t firstIn = image * shape.size() + y * size * line;
      const std::size_t firstOut = (image * down + y) * across * channels;
      simd::forEachVector(0, channels, [&](auto lanes, std::size_t channel) INKLING_INLINE {
        for (std::size_t x = 0; x < across; ++x) {
          const std::size_t corner = firstIn + x * size * channels + channel;
          body(lanes, firstOut + x * channels + channel, [&](auto visit) INKLING_INLINE {
            for (std::size_t row = 0; row < size; ++row) {
              for (std::size_t column = 0; column < size; ++column) {
                visit(corner + row * line + column * channels);
              }
            }
          });
        }
      });
    }
  }
}

template <class Body>
void forEachWindow(const Windows& windows, const Body& body) {
  parallelFor(windows.images, 4 * windows.image.size(), [&](auto begin, auto end, auto) {
    if (windows.size == 2) {  // as a constant, the usual size unrolls
      forEachWindowOf(std::integral_constant<std::size_t, 2>{}, windows.image, begin, end, body);
    } else {
      forEachWindowOf(windows.size, windows.image, begin, end, body);
    }
  });
}

}  // namespace

void takeLargest(const Windows& windows, const float* input, float* largest) {
  forEachWindow(windows, [=]<class L>(L, std::size_t out, auto forEachCell) INKLING_INLINE {
    typename L::Vector best(std::numeric_limits<float>::lowest());
    forEachCell([&](std::size_t in)
                    INKLING_INLINE { best = xsimd::max(best, L::load(input + in)); });
    L::store(largest + out, best);
  });
}

void routeToLargest(const Windows& windows, const float* input, const float* largest,
                    const float* error, float* inputError) {
  if (windows.image.height % windows.size != 0 || windows.image.width % windows.size != 0) {
    std::fill_n(inputError, windows.images * windows.image.size(), 0.0F);
  }
  forEachWindow(windows, [=]<class L>(L, std::size_t out, auto forEachCell) INKLING_INLINE {
    const auto best = L::load(largest + out);
    auto unclaimed = L::load(error + out);
    forEachCell([&](std::size_t in) INKLING_INLINE {
      const auto share =
          xsimd::select(L::load(input + in) == best, unclaimed, typename L::Vector(0.0F));
      L::store(inputError + in, share);
      unclaimed ^= share;  // zero where it has just been given
    });
  });
}

}  // namespace inkling
