#pragma once

// What all bindings share. They only convert and copy: every C++ object is an opaque handle, and
// every call is a free function that src/engine.ts checks for failure.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <memory>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace inkling::bindings {

using emscripten::val;

/// Leaves the exception that is being handled where JavaScript will find it.
void reportFailure();

template <auto Function>
struct Guarded;

/// An exception that escaped into JavaScript would leak, and so would the stack under it.
template <class Result, class... Arguments, Result (*Function)(Arguments...)>
struct Guarded<Function> {
  static Result call(Arguments... arguments) {
    try {
      return Function(std::forward<Arguments>(arguments)...);
    } catch (...) {
      reportFailure();
      return Result();
    }
  }
};

template <auto Function>
void expose(const char* name) {
  emscripten::function(name, &Guarded<Function>::call);
}

/// Functions return one as a std::shared_ptr, which embind frees once JavaScript has forgotten it.
template <class Object>
void exposeHandle(const char* name) {
  emscripten::class_<Object>(name).template smart_ptr<std::shared_ptr<Object>>(name);
}

/// A typed array that looks into the module's memory. It dies when that grows.
template <class Values>
val viewOf(const Values& values) {
  return val(emscripten::typed_memory_view(std::size(values), std::data(values)));
}

/// A typed array of JavaScript's own.
template <class Values>
val copyOut(const Values& values) {
  return viewOf(values).template call<val>("slice");
}

/// From a typed array.
template <class Value>
std::vector<Value> copyIn(const val& array) {
  std::vector<Value> values(array["length"].as<std::size_t>());
  viewOf(values).template call<void>("set", array);
  return values;
}

/// A JavaScript array of convert(item).
template <class Items, class Convert>
val arrayOf(const Items& items, const Convert& convert) {
  val array = val::array();
  for (const auto& item : items) {
    array.call<void>("push", convert(item));
  }
  return array;
}

}  // namespace inkling::bindings
