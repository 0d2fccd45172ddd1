include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

find_package(Threads REQUIRED)

add_library(inkling_library STATIC ${INKLING_SOURCES})
add_library(inkling::inkling ALIAS inkling_library)
set_target_properties(inkling_library PROPERTIES OUTPUT_NAME inkling EXPORT_NAME inkling)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS inkling/*.hpp)
target_sources(inkling_library PUBLIC FILE_SET HEADERS FILES ${headers})
target_precompile_headers(inkling_library PRIVATE ${INKLING_COMMON_HEADERS})
target_compile_features(inkling_library PUBLIC cxx_std_20)
target_link_libraries(inkling_library
  PUBLIC Threads::Threads
  PRIVATE $<BUILD_INTERFACE:inkling_options>)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/inkling)
write_basic_package_version_file(inkling-config-version.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS inkling_library EXPORT inkling-targets FILE_SET HEADERS)
install(EXPORT inkling-targets NAMESPACE inkling:: DESTINATION ${package_dir})
install(FILES cmake/inkling-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/inkling-config-version.cmake
  DESTINATION ${package_dir})

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.cpp)
if(INKLING_BUILD_COMMAND)
  add_executable(inkling ${command_sources})
  target_link_libraries(inkling PRIVATE inkling_library inkling_options CLI11::CLI11)
  # Iris is built in, so that an installed command needs no file beside it.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS data/iris.csv)
  file(READ data/iris.csv iris)
  file(CONFIGURE OUTPUT generated/iris_csv.hpp
    CONTENT "constexpr const char* irisCsv = R\"(${iris})\";\n")
  target_include_directories(inkling PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
  install(TARGETS inkling)
endif()
