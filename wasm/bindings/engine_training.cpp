#include "binding.hpp"
#include "inkling/engine/dataset.hpp"
#include "inkling/engine/evaluation.hpp"
#include "inkling/engine/trainer.hpp"

namespace inkling::bindings {
namespace {

using DatasetHandle = std::shared_ptr<Dataset>;

/// A trainer, and what must outlive it.
struct Training {
  std::shared_ptr<Network> network;
  DatasetHandle data;
  Trainer trainer;
  Progress last;
};

/// With `classes`, the targets are labels.
DatasetHandle createDataset(std::size_t rows, const val& inputs, const val& targets,
                            std::size_t classes, float scale, float offset) {
  std::vector<float> values = copyIn<float>(targets);
  if (classes > 0) {
    values = oneHot(values, classes);
  }
  if (inputs["BYTES_PER_ELEMENT"].as<int>() == 1) {
    return std::make_shared<Dataset>(rows, copyIn<std::uint8_t>(inputs), std::move(values),
                                     ByteScaling{scale, offset});
  }
  return std::make_shared<Dataset>(rows, copyIn<float>(inputs), std::move(values));
}

std::size_t rowsOfDataset(const Dataset& data) { return data.rows(); }

val evaluateDataset(const Network& network, const Dataset& data) {
  const Evaluation evaluation = evaluate(network, data);
  val result = val::object();
  result.set("loss", evaluation.loss);
  result.set("accuracy", evaluation.accuracy);
  result.set("r2", evaluation.r2);
  result.set("classes", evaluation.classes);
  result.set("outputs", copyOut(evaluation.outputs));
  result.set("confusion", copyOut(evaluation.confusion));
  return result;
}

std::shared_ptr<Training> createTraining(const std::shared_ptr<Network>& network,
                                         const DatasetHandle& data, const std::string& json) {
  return std::make_shared<Training>(network, data, Trainer(*network, *data, withJson({}, json)),
                                    Progress{});
}

void configureTraining(Training& training, const std::string& json) {
  training.trainer.configure(withJson(training.trainer.options(), json));
}

void setTrainingData(Training& training, const DatasetHandle& data) {
  training.trainer.setData(*data);
  training.data = data;
}

// An epoch of XOR takes less time than building an object from here, so the three ways to train
// return the loss, and the rest is asked for.
float trainEpoch(Training& training) { return (training.last = training.trainer.epoch()).loss; }

float trainSteps(Training& training, double count) {
  return (training.last = training.trainer.steps(static_cast<std::uint64_t>(count))).loss;
}

float trainFor(Training& training, double milliseconds) {
  return (training.last = training.trainer.runFor(milliseconds)).loss;
}

double lastRows(const Training& training) { return static_cast<double>(training.last.rows); }
double lastSteps(const Training& training) { return static_cast<double>(training.last.steps); }
bool lastEndedEpoch(const Training& training) { return training.last.epochEnded; }
float learningRateOf(const Training& training) { return training.trainer.learningRate(); }

double stepCountOf(const Training& training) {
  return static_cast<double>(training.trainer.stepCount());
}

double epochCountOf(const Training& training) {
  return static_cast<double>(training.trainer.epochCount());
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  exposeHandle<Dataset>("DatasetHandle");
  expose<createDataset>("createDataset");
  expose<rowsOfDataset>("rowsOfDataset");
  expose<evaluateDataset>("evaluateDataset");

  exposeHandle<Training>("TrainingHandle");
  expose<createTraining>("createTraining");
  expose<configureTraining>("configureTraining");
  expose<setTrainingData>("setTrainingData");
  expose<trainEpoch>("trainEpoch");
  expose<trainSteps>("trainSteps");
  expose<trainFor>("trainFor");
  expose<lastRows>("lastRows");
  expose<lastSteps>("lastSteps");
  expose<lastEndedEpoch>("lastEndedEpoch");
  expose<learningRateOf>("learningRateOf");
  expose<stepCountOf>("stepCountOf");
  expose<epochCountOf>("epochCountOf");
}

}  // namespace inkling::bindings
