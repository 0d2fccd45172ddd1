# Installs packages from conda-forge into the user's cache, where every checkout shares them.
# As a script: cmake -DNAME=xsimd -DVERSION=14.2.0 -P conda.cmake prints the prefix, or nothing
# if there is no installer.

if(DEFINED ENV{INKLING_CACHE})
  set(INKLING_CACHE "$ENV{INKLING_CACHE}")
elseif(DEFINED ENV{XDG_CACHE_HOME})
  set(INKLING_CACHE "$ENV{XDG_CACHE_HOME}/inkling")
elseif(CMAKE_HOST_WIN32)
  set(INKLING_CACHE "$ENV{LOCALAPPDATA}/inkling")
else()
  set(INKLING_CACHE "$ENV{HOME}/.cache/inkling")
endif()

# Sets `result` to the prefix that holds the package, or to "" if it cannot be had.
function(inkling_conda_prefix result name version)
  set(${result} "" PARENT_SCOPE)
  set(prefix "${INKLING_CACHE}/${name}-${version}")
  file(LOCK "${prefix}.lock" GUARD FUNCTION)

  # The mark is written last, so an interrupted installation starts again.
  if(NOT EXISTS "${prefix}.ready" OR NOT EXISTS "${prefix}")
    find_program(installer NAMES micromamba mamba conda
      NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
    if(NOT installer)
      return()
    endif()
    message(NOTICE "Installing ${name} ${version} from conda-forge into ${prefix}")
    file(REMOVE_RECURSE "${prefix}" "${prefix}.ready")
    execute_process(
      COMMAND "${installer}" create --yes --quiet --prefix "${prefix}"
              --override-channels --channel conda-forge ${name}=${version}
      RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
    if(failed)
      message(NOTICE "${installer} could not install ${name} ${version}:\n${log}")
      return()
    endif()
    file(TOUCH "${prefix}.ready")
  endif()
  set(${result} "${prefix}" PARENT_SCOPE)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  inkling_conda_prefix(prefix ${NAME} ${VERSION})
  execute_process(COMMAND "${CMAKE_COMMAND}" -E echo_append "${prefix}")
endif()
