#include "digits.hpp"
#include "inkling/engine/parallel.hpp"
#include "reproduce.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <exception>
#include <iostream>
#include <memory>
#include <thread>

namespace inkling::cli {
namespace {

void addReproduce(CLI::App& app) {
  const auto options = std::make_shared<ReproduceOptions>();
  CLI::App* command = app.add_subcommand("reproduce", "Run both articles' experiments");
  command
      ->add_option("mnist,--mnist", options->mnist,
                   "A folder with MNIST's IDX or CSV files, or two label-first CSV files: one to "
                   "train on, one to test on")
      ->expected(1, 2)
      ->default_str("");
  command->add_option("--mnist-seeds", options->mnistSeeds, "Runs of MNIST")
      ->check(CLI::Range(1, 1000));
  command->add_option("--seeds", options->seeds, "Runs of Iris and of XOR")
      ->check(CLI::Range(1, 100'000));
  command->callback([options] { reproduce(*options); });
}

void addTrainDigits(CLI::App& app) {
  const auto options = std::make_shared<TrainDigitsOptions>();
  CLI::App* command = app.add_subcommand("train-digits", "Train the model that reads handwriting");
  command->add_option("mnist,--mnist", options->mnist, "A folder with MNIST's IDX files");
  command->add_option("-o,--output", options->output, "The model file to write");
  command->add_option("--epochs", options->recipe.epochs, "Passes over MNIST")
      ->check(CLI::Range(1, 10'000));
  command->add_option("--seed", options->recipe.seed, "Decides every random choice");
  command
      ->add_option("--validation", options->validation,
                   "Hold out this many training images, and score each epoch on them")
      ->check(CLI::NonNegativeNumber);
  command->callback([options] { trainDigits(*options); });
}

void addScoreDigits(CLI::App& app) {
  const auto options = std::make_shared<ScoreDigitsOptions>();
  CLI::App* command = app.add_subcommand("score-digits", "Measure how well a model reads digits");
  command->add_option("data,--data", options->data,
                      "A folder with MNIST's IDX files, or a file of strokes (JSON Lines)");
  command->add_option("-m,--model", options->model, "The model file");
  command
      ->add_option("--numbers", options->numberLength,
                   "Put each writer's digits together into numbers of this length")
      ->check(CLI::Range(1, 100));
  command->add_option("--misses", options->misses, "How many misses to draw")
      ->check(CLI::NonNegativeNumber);
  command->callback([options] { scoreDigits(*options); });
}

int run(int argc, char** argv) {
  CLI::App app{"Inkling, a neural network from scratch.", "inkling"};
  app.option_defaults()->always_capture_default();
  app.set_version_flag("--version", INKLING_VERSION);
  app.require_subcommand(1)->fallthrough();

  std::size_t threads = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, maxThreads);
  app.add_option("--threads", threads, "How many threads share large jobs")
      ->check(CLI::Range(std::size_t{1}, maxThreads));
  app.parse_complete_callback([&] { setThreadCount(threads); });

  addReproduce(app);
  addTrainDigits(app);
  addScoreDigits(app);
  CLI11_PARSE(app, argc, argv);
  return 0;
}

}  // namespace
}  // namespace inkling::cli

int main(int argc, char** argv) {
  try {
    return inkling::cli::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "inkling: " << error.what() << '\n';
    return 1;
  }
}
