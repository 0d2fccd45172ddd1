# inkling_options: what all of Inkling's own C++ is compiled with. Programs that use the installed
# library inherit none of it.
include(CheckCXXCompilerFlag)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Parsing these takes longer than most files' own code, so they are precompiled; but not for a
# compiler cache, which could then share nothing.
set(INKLING_COMMON_HEADERS <algorithm> <array> <bit> <cmath> <functional> <map> <memory> <numeric>
  <optional> <ranges> <span> <stdexcept> <string> <string_view> <vector>)
if(CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

add_library(inkling_options INTERFACE)
target_include_directories(inkling_options INTERFACE ${PROJECT_SOURCE_DIR}/core)
target_compile_definitions(inkling_options INTERFACE INKLING_VERSION="${PROJECT_VERSION}")
target_link_libraries(inkling_options INTERFACE xsimd nlohmann_json::nlohmann_json)

# A seed must give the same numbers everywhere, so only the kernels fuse a multiply with an add.
target_compile_options(inkling_options INTERFACE -Wall -Wextra -ffp-contract=off -fno-math-errno)

if(INKLING_WERROR)
  target_compile_options(inkling_options INTERFACE -Werror)
endif()

if(INKLING_NATIVE_CPU AND NOT CMAKE_CROSSCOMPILING)
  check_cxx_compiler_flag(-march=native INKLING_HAS_MARCH_NATIVE)
  if(INKLING_HAS_MARCH_NATIVE)
    target_compile_options(inkling_options INTERFACE -march=native)
  endif()
endif()

if(INKLING_SANITIZE)
  target_compile_options(inkling_options INTERFACE
    -fsanitize=${INKLING_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -g1
    -UNDEBUG)
  target_link_options(inkling_options INTERFACE -fsanitize=${INKLING_SANITIZE})
endif()
