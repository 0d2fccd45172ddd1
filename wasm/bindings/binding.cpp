#include "binding.hpp"

#include "inkling/engine/parallel.hpp"
#include "inkling/error.hpp"

#include <emscripten/heap.h>

#include <new>
#include <stdexcept>

namespace inkling::bindings {
namespace {

val& failureHandler() {
  static val handler;
  return handler;
}

void onFailure(val handler) { failureHandler() = std::move(handler); }

double memoryBytes() { return static_cast<double>(emscripten_get_heap_size()); }

void report(const char* kind, const std::string& message) { failureHandler()(val(kind), message); }

}  // namespace

void reportFailure() {
  try {
    throw;
  } catch (const DivergedError& error) {
    report("diverged", error.what());
  } catch (const std::bad_alloc&) {
    report("memory", "");
  } catch (const std::length_error&) {
    report("memory", "");
  } catch (const std::exception& error) {
    report("other", error.what());
  }
}

EMSCRIPTEN_BINDINGS(module) {
  expose<onFailure>("onFailure");
  expose<memoryBytes>("memoryBytes");
  expose<setThreadCount>("setThreadCount");
}

}  // namespace inkling::bindings
