include(FetchContent)
include(${CMAKE_CURRENT_LIST_DIR}/conda.cmake)

# Makes a library's targets available: from the system if it has version OLDEST or later, else
# VERSION from conda-forge, else VERSION from GitHub.
function(inkling_dependency package)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OLDEST;VERSION;CONDA;GITHUB;TAG" "")

  # The system's include folder would bring its C library into a WebAssembly build.
  if(NOT EMSCRIPTEN)
    find_package(${package} ${arg_OLDEST} CONFIG QUIET GLOBAL)
    if(${package}_FOUND)
      return()
    endif()
  endif()

  inkling_conda_prefix(prefix ${arg_CONDA} ${arg_VERSION})
  if(prefix)
    # Some header-only packages refuse a 32-bit target unless its pointer size is hidden.
    unset(CMAKE_SIZEOF_VOID_P)
    find_package(${package} CONFIG REQUIRED GLOBAL
      PATHS "${prefix}" "${prefix}/Library" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    return()
  endif()

  FetchContent_Declare(${package} SYSTEM
    URL https://github.com/${arg_GITHUB}/archive/refs/tags/${arg_TAG}.tar.gz)
  FetchContent_MakeAvailable(${package})
endfunction()

inkling_dependency(xsimd OLDEST 14 VERSION 14.2.0
  CONDA xsimd GITHUB xtensor-stack/xsimd TAG 14.2.0)
inkling_dependency(nlohmann_json OLDEST 3.11 VERSION 3.12.0
  CONDA nlohmann_json GITHUB nlohmann/json TAG v3.12.0)

if(INKLING_BUILD_COMMAND AND NOT EMSCRIPTEN)
  inkling_dependency(CLI11 OLDEST 2.4 VERSION 2.7.2 CONDA cli11 GITHUB CLIUtils/CLI11 TAG v2.7.2)
endif()
if(INKLING_BUILD_TESTS AND NOT EMSCRIPTEN)
  inkling_dependency(Catch2 OLDEST 3.4 VERSION 3.16.0
    CONDA catch2 GITHUB catchorg/Catch2 TAG v3.16.0)
endif()
