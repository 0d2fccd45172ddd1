#pragma once

#include "inkling/digits/mnist.hpp"
#include "inkling/engine/random.hpp"

namespace inkling {

/// One epoch's images, new every time: each of MNIST's, distorted, then generated ones of
/// every class. `strength` is that of the distortion.
LabelledImages makeLessons(const LabelledImages& mnist, float strength, Random& random);

}  // namespace inkling
