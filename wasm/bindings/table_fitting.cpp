#include "inkling/tables/fit.hpp"
#include "table_binding.hpp"

namespace inkling::bindings {
namespace {

/// Keeps the table, which JavaScript may dispose of meanwhile.
struct Fitting {
  Fitting(std::shared_ptr<Table> source, const FitOptions& options)
      : table(std::move(source)), fitter(*table, options) {}

  std::shared_ptr<Table> table;
  Fitter fitter;
};

FitOptions fitOptionsOf(const val& settings) {
  FitOptions options;
  options.seed = static_cast<std::uint64_t>(settings["seed"].as<double>());
  if (const val target = settings["target"]; !target.isUndefined()) {
    options.target = target.as<std::string>();
  }
  if (const val task = settings["task"]; !task.isUndefined()) {
    options.task =
        task.as<std::string>() == nameOf(Task::classify) ? Task::classify : Task::regress;
  }
  if (const val columns = settings["columns"]; !columns.isUndefined()) {
    options.columns = copyTexts(columns);
  }
  for (const ColumnKind kind : {ColumnKind::number, ColumnKind::category, ColumnKind::ignored}) {
    for (std::string& name : copyTexts(settings["namesOfKind"][nameOf(kind).c_str()])) {
      options.kinds.emplace_back(std::move(name), kind);
    }
  }
  return options;
}

std::shared_ptr<Fitting> startFitting(const std::shared_ptr<Table>& table, const val& settings) {
  return std::make_shared<Fitting>(table, fitOptionsOf(settings));
}

/// False once there is no more to do.
bool advanceFitting(Fitting& fitting) {
  fitting.fitter.advance();
  return !fitting.fitter.done();
}

double progressOfFitting(const Fitting& fitting) { return fitting.fitter.progress(); }

std::shared_ptr<Network> fittedNetwork(const Fitting& fitting) {
  return std::make_shared<Network>(fitting.fitter.model());
}

val columnScoreOf(const ColumnScore& column, const char* valueName) {
  val object = val::object();
  object.set("name", column.name);
  object.set(valueName, column.value);
  return object;
}

val reportOfFitting(const Fitting& fitting) {
  const FitReport& report = fitting.fitter.report();
  val object = val::object();
  object.set("score", report.score);
  object.set("baseline", report.baseline);
  object.set("usualAnswer", report.usualAnswer);
  object.set("folds", report.folds);
  object.set("rowsUsed", report.rowsUsed);
  object.set("rowsScored", report.rowsScored);
  object.set("rowsWithoutTarget", report.rowsWithoutTarget);
  object.set("counts", copyOut(report.confusion));
  object.set("mean", report.meanError);
  object.set("actual", copyOut(report.actual));
  object.set("predicted", copyOut(report.predicted));
  object.set("importances", arrayOf(report.importances, [](const ColumnScore& column) {
               return columnScoreOf(column, "importance");
             }));
  if (report.giveaway) {
    object.set("giveaway", columnScoreOf(*report.giveaway, "score"));
  }
  object.set("notices", textsOf(report.notices));
  return object;
}

}  // namespace

EMSCRIPTEN_BINDINGS(tableFitting) {
  exposeHandle<Fitting>("FittingHandle");
  expose<startFitting>("startFitting");
  expose<advanceFitting>("advanceFitting");
  expose<progressOfFitting>("progressOfFitting");
  expose<fittedNetwork>("fittedNetwork");
  expose<reportOfFitting>("reportOfFitting");
}

}  // namespace inkling::bindings
