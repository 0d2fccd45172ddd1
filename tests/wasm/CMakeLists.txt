# The kernel sweeps of tests/unit, compiled for each WebAssembly build. kernels.test.js runs them.

# conda-forge has Catch2 3 only as a native library. Version 2 is one header with the same macros,
# so it stands in here, behind headers that have version 3's names.
inkling_dependency(Catch2 VERSION 2.13.9 CONDA catch2 GITHUB catchorg/Catch2 TAG v2.13.9)
foreach(header catch_approx catch_test_macros generators/catch_generators
    generators/catch_generators_range matchers/catch_matchers matchers/catch_matchers_string
    matchers/catch_matchers_floating_point)
  file(CONFIGURE OUTPUT include/catch2/${header}.hpp CONTENT "#include <catch2/catch.hpp>\n")
endforeach()
file(CONFIGURE OUTPUT main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")

add_library(catch INTERFACE)
target_link_libraries(catch INTERFACE Catch2::Catch2)
target_include_directories(catch INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_compile_definitions(catch INTERFACE CATCH_CONFIG_NO_POSIX_SIGNALS)

set(main ${CMAKE_CURRENT_BINARY_DIR}/main.cpp)
file(GLOB sweeps CONFIGURE_DEPENDS ../unit/kernel*_test.cpp)
set_source_files_properties(${main} PROPERTIES COMPILE_OPTIONS -O0)
inkling_objects(unshared_sweeps "simd_options;catch" -O1 ${main} ${sweeps})
inkling_objects(shared_sweeps "threads_options;catch" -O1 ${main} ${sweeps})

function(kernel_tests name memory)
  add_executable(${name}_kernel_tests)
  target_link_libraries(${name}_kernel_tests PRIVATE
    ${name}_options ${name}_kernels ${memory}_fast ${memory}_compact ${memory}_sweeps)
  target_link_options(${name}_kernel_tests PRIVATE
    -O1 -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain)
endfunction()

kernel_tests(simd unshared)
kernel_tests(relaxed unshared)
kernel_tests(threads shared)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/blank.html
  CONTENT "<!doctype html><link rel=icon href=data:,>")
