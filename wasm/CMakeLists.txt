# The three WebAssembly builds. `npm run build` configures this; see toolchain/build.ts.
option(INKLING_QUICK_LINK "Link in seconds, and leave the module larger" OFF)
if(INKLING_QUICK_LINK)
  set(link_level -O1)
else()
  # Inlining at this point, as -O3 does, makes a module that compresses worse.
  set(link_level -O2)
endif()

file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
set(kernels ${INKLING_SOURCES})
list(FILTER kernels INCLUDE REGEX "/core/inkling/kernels/")
set(others ${INKLING_SOURCES})
# Only the native command trains and scores the digit model.
list(FILTER others EXCLUDE REGEX "/core/inkling/(kernels|digits/training|digits/scoring)/")

# Every visitor downloads the module, so only the code that loops over data is compiled for speed.
set(hot
  "engine/(dataset|evaluation|loss|network|neural_network|optimizer|parallel|pass|trainer)"
  "layers/(batch_norm|conv|dense|dropout|max_pool|patches)"
  "digits/raster"
  "files/precision"
  "tables/(dictionary|label_text|number_text|table)"
  "tables/reading/(column_kind|column_profile|record_splitter|row_reader|table_builder)"
  "tables/fitting/(encoder|importance|member)"
  "tables/predicting/csv_writer")
list(JOIN hot "|" hot)
set(fast ${others})
list(FILTER fast INCLUDE REGEX "/core/inkling/(${hot})\\.cpp")
set(compact ${others})
list(REMOVE_ITEM compact ${fast})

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

function(inkling_objects name options level)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PRIVATE ${options})
  target_compile_options(${name} PRIVATE ${level})
endfunction()

function(inkling_core memory options)
  inkling_objects(${memory}_fast ${options} -O3 ${fast})
  inkling_objects(${memory}_compact ${options} -Oz ${compact})
  inkling_objects(${memory}_bindings ${options} -Oz ${bindings})
  target_precompile_headers(${memory}_fast PRIVATE ${INKLING_COMMON_HEADERS})
  target_precompile_headers(${memory}_compact PRIVATE ${INKLING_COMMON_HEADERS})
  target_precompile_headers(${memory}_bindings REUSE_FROM ${memory}_compact)
endfunction()

# Only the kernels differ between simd and relaxed. Shared memory needs everything compiled again.
inkling_core(unshared simd_options)
inkling_core(shared threads_options)

function(inkling_build name memory)
  inkling_objects(${name}_kernels ${name}_options -O3 ${kernels})
  add_executable(${name})
  target_link_libraries(${name} PRIVATE
    ${name}_options ${name}_kernels ${memory}_fast ${memory}_compact ${memory}_bindings embind)
  target_link_options(${name} PRIVATE
    ${link_level} --no-entry -sEMBIND_AOT -sFILESYSTEM=0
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
