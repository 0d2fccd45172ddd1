# libFuzzer targets, as a project of their own since they need Clang. See run.js.
cmake_minimum_required(VERSION 3.25)
project(inkling_fuzzers LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(INKLING_SANITIZE address,undefined,float-cast-overflow,fuzzer-no-link CACHE STRING "")
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_subdirectory(../.. inkling)

foreach(name table fit idx model)
  add_executable(${name} ${name}_fuzzer.cpp)
  target_link_libraries(${name} PRIVATE inkling_library inkling_options -fsanitize=fuzzer)
endforeach()
