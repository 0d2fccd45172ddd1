# The three WebAssembly builds. `npm run build` configures this; see toolchain/build.ts.
set(INKLING_LINK_LEVEL -O3 CACHE STRING "-O1 links in seconds, -O3 gives the smallest file")

file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
set(kernels ${INKLING_SOURCES})
list(FILTER kernels INCLUDE REGEX "/core/inkling/kernels/")
set(others ${INKLING_SOURCES})
# Only the native command trains and scores the digit model.
list(FILTER others EXCLUDE REGEX "/core/inkling/(kernels|digits/training|digits/scoring)/")

# Every visitor downloads the module, so only the code that loops over data is compiled for speed.
set(compact ${others} ${bindings})
list(FILTER compact EXCLUDE REGEX "/core/inkling/(engine/|layers/|tables/)")
set_source_files_properties(${compact} PROPERTIES COMPILE_OPTIONS -Os)

add_library(simd_options INTERFACE)
target_link_libraries(simd_options INTERFACE inkling_options)
target_compile_options(simd_options INTERFACE -msimd128 -fwasm-exceptions)
target_link_options(simd_options INTERFACE
  -fwasm-exceptions -Wno-version-check
  -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0
  # Node runs the browser's code too: src/fetch-file.ts hands it the bytes. Emscripten's own code
  # for Node imports modules that bundlers cannot resolve.
  -sENVIRONMENT=web,worker
  -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sSTACK_SIZE=1MB)

add_library(relaxed_options INTERFACE)
target_link_libraries(relaxed_options INTERFACE simd_options)
target_compile_options(relaxed_options INTERFACE -mrelaxed-simd)

add_library(threads_options INTERFACE)
target_link_libraries(threads_options INTERFACE relaxed_options)
target_compile_options(threads_options INTERFACE -pthread)
target_link_options(threads_options INTERFACE
  -pthread -Wno-pthreads-mem-growth -sPTHREAD_POOL_SIZE=Module.workerCount)

function(inkling_objects name options)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PRIVATE ${options})
endfunction()

# Only the kernels differ between simd and relaxed. Shared memory needs everything compiled again.
inkling_objects(unshared_core simd_options ${others})
inkling_objects(unshared_bindings simd_options ${bindings})
inkling_objects(shared_core threads_options ${others})
inkling_objects(shared_bindings threads_options ${bindings})

function(inkling_build name memory)
  inkling_objects(${name}_kernels ${name}_options ${kernels})
  add_executable(${name})
  target_link_libraries(${name} PRIVATE
    ${name}_options ${name}_kernels ${memory}_core ${memory}_bindings embind)
  target_link_options(${name} PRIVATE
    ${INKLING_LINK_LEVEL} --no-entry -sEMBIND_AOT -sFILESYSTEM=0
    # Binaryen would merge every function that has one caller into that caller. Browsers keep
    # fewer values in registers in such giants.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
    -sINCOMING_MODULE_JS_API=wasmBinary,printErr,onAbort
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPF32,wasmMemory)
endfunction()

inkling_build(simd unshared)
inkling_build(relaxed unshared)
inkling_build(threads shared)

# All three have the same bindings, so one set of types serves.
target_link_options(simd PRIVATE --emit-tsd=simd.d.ts)

set(watch_threads ${CMAKE_CURRENT_SOURCE_DIR}/bindings/watch-threads.js)
target_link_options(threads PRIVATE --pre-js=${watch_threads})
set_target_properties(threads PROPERTIES LINK_DEPENDS ${watch_threads})
