#include "fuzzing.hpp"
#include "inkling/files/model_file.hpp"
#include "inkling/files/onnx.hpp"
#include "inkling/tables/prediction.hpp"
#include "inkling/tables/table_reader.hpp"

#include <algorithm>

using namespace inkling;

namespace {

/// A small file may fairly describe a network with huge images.
bool isQuickToRun(const Network& network) {
  std::size_t widest = network.inputSize();
  for (std::size_t i = 0; i < network.layerCount(); ++i) {
    widest = std::max(widest, network.layer(i).output().size());
  }
  return widest < 10'000;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto network = unlessRefused([&] { return loadModel({data, size}); });
  if (!network) {
    return 0;
  }
  const Network again = loadModel(saveModel(*network));
  expect(std::ranges::equal(again.values(), network->values()));
  expect(again.metadata == network->metadata && !toOnnx(again).empty());
  if (!isQuickToRun(again)) {
    return 0;
  }
  unlessRefused([&] { return again.predict(std::vector<float>(again.inputSize(), 1)); });
  if (const auto model = unlessRefused([&] { return TableModel(again); })) {
    unlessRefused([&] { return model->predictRow({"size"}, std::vector<std::string>{"1,5"}); });
    for (const char* text : {"size,colour\n1.5,red\n,pink\n", "2,blue,yes\n"}) {
      unlessRefused([&] { return predictTable(*model, readTable(text)); });
    }
  }
  return 0;
}
