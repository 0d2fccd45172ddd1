#include "binding.hpp"
#include "inkling/playground/exercise.hpp"
#include "inkling/playground/point_sets.hpp"

#include <string>

namespace inkling::bindings {
namespace {

val examplesOut(const Examples& examples) {
  val result = val::object();
  result.set("columns", examples.columns);
  result.set("classes", examples.classes);
  result.set("inputs", copyOut(examples.inputs));
  result.set("answers", copyOut(examples.answers));
  return result;
}

val pointSet(const std::string& name, std::size_t rows, float noise, double seed) {
  return examplesOut(makePointSet(name, rows, noise, static_cast<std::uint64_t>(seed)));
}

std::shared_ptr<Exercise> createExercise(const val& rows, const val& settings) {
  const Examples examples{rows["columns"].as<std::size_t>(), rows["classes"].as<std::size_t>(),
                          copyIn<float>(rows["inputs"]), copyIn<float>(rows["answers"])};
  ExerciseOptions options;
  options.testShare = settings["testShare"].as<float>();
  options.seed = static_cast<std::uint64_t>(settings["seed"].as<double>());
  options.scaling = static_cast<InputScaling>(settings["scaling"].as<int>());
  options.softTargets = settings["softTargets"].as<bool>();
  options.added = copyIn<float>(settings["added"]);
  for (const std::string& name : emscripten::vecFromJSArray<std::string>(settings["features"])) {
    options.features.push_back(featureNamed(name));
  }
  return std::make_shared<Exercise>(examples, std::move(options));
}

val describeExercise(const Exercise& exercise) {
  val result = val::object();
  result.set("examples", examplesOut(exercise.examples()));
  result.set("trainingRows", exercise.trainingRows());
  result.set("outputSize", exercise.outputSize());
  result.set("targets", copyOut(exercise.targets()));
  result.set("scales", copyOut(exercise.scales()));
  result.set("offsets", copyOut(exercise.offsets()));
  return result;
}

val prepareRows(const Exercise& exercise, const val& rows) {
  return copyOut(exercise.prepare(copyIn<float>(rows)));
}

val answersFrom(const Exercise& exercise, const val& outputs) {
  return copyOut(exercise.answersFrom(copyIn<float>(outputs)));
}

val gridOf(const Exercise& exercise, float low, float high, std::size_t cells) {
  return copyOut(exercise.grid(low, high, cells));
}

}  // namespace

EMSCRIPTEN_BINDINGS(playground) {
  exposeHandle<Exercise>("ExerciseHandle");
  expose<pointSet>("pointSet");
  expose<createExercise>("createExercise");
  expose<describeExercise>("describeExercise");
  expose<prepareRows>("prepareRows");
  expose<answersFrom>("answersFrom");
  expose<gridOf>("gridOf");
}

}  // namespace inkling::bindings
