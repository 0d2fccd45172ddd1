#include "inkling/kernels/columns.hpp"
#include "inkling/kernels/rows.hpp"
#include "inkling/layers/layer_types.hpp"

#include <algorithm>
#include <cmath>

namespace inkling {
namespace {

/// Brings each channel to mean 0 and deviation 1, then gives it a learned scale and shift.
/// Training uses the batch's own mean and variance; prediction uses their running averages.
class BatchNorm : public Layer {
public:
  explicit BatchNorm(Shape input) : Layer(input, input), channels_(input.channels) {
    declare("scale", {channels_}, Parameter::Role::bias);
    declare("shift", {channels_}, Parameter::Role::bias);
    declare("mean", {channels_}, Parameter::Role::statistic);
    declare("variance", {channels_}, Parameter::Role::statistic);
  }

  void initialise(float* values) const override {
    std::fill_n(in(values, scale), channels_, 1.0F);
    std::fill_n(in(values, variance), channels_, 1.0F);
  }

  void prepare(Memory& memory, std::size_t /*rows*/, bool backward) const override {
    makeRoom(memory.values, 3, channels_);
    makeRoom(memory.scratch, backward ? 4 : 0, channels_);
  }

  // y = (x − mean) / deviation · scale + shift
  void forward(const Forward& pass) const override {
    const Extent batch = extentOf(pass.rows);
    const auto [means, variances, gains] = rowsOf<3>(pass.memory.values);
    if (measures(batch, pass.memory)) {
      const auto count = static_cast<float>(batch.rows);
      std::fill_n(means, 2 * channels_, 0.0F);
      addColumnSums(batch, pass.input, 1 / count, means);
      addColumnSquares(batch, pass.input, means, 1 / count, variances);
      follow(in(pass.statistics, mean), means, 1);
      follow(in(pass.statistics, variance), variances, count / (count - 1));
    } else {
      std::copy_n(in(pass.values, mean), channels_, means);
      std::copy_n(in(pass.values, variance), channels_, variances);
    }
    for (std::size_t c = 0; c < channels_; ++c) {
      gains[c] = in(pass.values, scale)[c] / std::sqrt(variances[c] + batchNormEpsilon);
    }
    mapColumns(batch, pass.input, {means, gains, in(pass.values, shift)}, pass.output);
  }

  // With n = (x − mean) / deviation:  gradient of shift = Σ delta,  of scale = Σ delta · n.
  // Each x also moved the mean and the deviation, which takes their share off its error:
  // error of x = scale / deviation · (delta − mean of delta − n · mean of delta · n)
  void backward(const Backward& pass) const override {
    const Extent batch = extentOf(pass.rows);
    const auto [means, variances, gains] = rowsOf<3>(pass.memory.values);
    const auto [shiftGradient, scaleGradient, slopes, shifts] = rowsOf<4>(pass.memory.scratch);
    std::fill_n(shiftGradient, 2 * channels_, 0.0F);
    addColumnSums(batch, pass.delta, 1, shiftGradient);
    addColumnProducts(batch, pass.input, means, pass.delta, scaleGradient);
    const float share = measures(batch, pass.memory) ? 1 / static_cast<float>(batch.rows) : 0;
    for (std::size_t c = 0; c < channels_; ++c) {
      const float deviation = std::sqrt(variances[c] + batchNormEpsilon);
      scaleGradient[c] /= deviation;
      slopes[c] = -gains[c] * share * scaleGradient[c] / deviation;
      shifts[c] = -gains[c] * share * shiftGradient[c];
    }
    if (pass.inputError != nullptr) {
      mixColumns(batch, pass.input, {means, slopes, shifts}, pass.delta, gains, pass.inputError);
    }
    addScaled(scaleGradient, channels_, pass.scale, in(pass.gradients, scale));
    addScaled(shiftGradient, channels_, pass.scale, in(pass.gradients, shift));
  }

private:
  [[nodiscard]] Extent extentOf(std::size_t rows) const {
    return {rows * input().positions(), channels_};
  }

  /// A single value, as in a last batch of one row, has no spread to measure.
  static bool measures(Extent batch, const Memory& memory) {
    return memory.training && batch.rows > 1;
  }

  /// Moves a running average a tenth of the way, as PyTorch does.
  void follow(float* average, const float* latest, float correction) const {
    for (std::size_t c = 0; c < channels_; ++c) {
      average[c] += 0.1F * (latest[c] * correction - average[c]);
    }
  }

  template <std::size_t Count>
  std::array<float*, Count> rowsOf(Buffer& buffer) const {
    std::array<float*, Count> rows{};
    for (std::size_t i = 0; i < Count; ++i) {
      rows[i] = buffer.data() + i * channels_;
    }
    return rows;
  }

  enum : std::uint8_t { scale, shift, mean, variance };
  std::size_t channels_;
};

}  // namespace

std::unique_ptr<Layer> makeBatchNorm(const LayerSpec& /*spec*/, Shape input) {
  return std::make_unique<BatchNorm>(input);
}

}  // namespace inkling
