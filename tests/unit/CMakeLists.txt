# Each file is a program of its own, so one can be built and run without the rest.
file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
# Optimising Catch2's macros further takes longer than it saves.
set_source_files_properties(${tests} PROPERTIES COMPILE_OPTIONS -Og)
foreach(source IN LISTS tests)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE inkling_library inkling_options Catch2::Catch2WithMain)
  target_compile_definitions(${name} PRIVATE INKLING_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # conda-forge's Catch2 needs the newer C++ library that is installed beside it, found at run time.
  target_link_options(${name} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--allow-shlib-undefined>)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
