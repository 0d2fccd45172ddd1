# Installs packages from conda-forge into the user's cache, where every checkout shares them.
# As a script: cmake -DNAME=folder -DPACKAGES=a=1,b=2 -P conda.cmake prints the prefix, or nothing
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

# Sets `result` to the prefix that holds the packages, or to "" if they cannot be had.
function(inkling_conda_prefix result name)
  set(${result} "" PARENT_SCOPE)
  set(prefix "${INKLING_CACHE}/${name}")
  file(LOCK "${prefix}.lock" GUARD FUNCTION)

  # The mark is written last, so an interrupted installation starts again.
  if(NOT EXISTS "${prefix}.ready" OR NOT EXISTS "${prefix}")
    find_program(installer NAMES micromamba mamba conda
      NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
    if(NOT installer)
      return()
    endif()
    list(JOIN ARGN " " packages)
    message(NOTICE "Installing ${packages} from conda-forge into ${prefix}")
    file(REMOVE_RECURSE "${prefix}" "${prefix}.ready")
    execute_process(
      COMMAND "${installer}" create --yes --quiet --prefix "${prefix}"
              --override-channels --channel conda-forge ${ARGN}
      RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
    if(failed)
      message(NOTICE "${installer} could not install ${packages}:\n${log}")
      return()
    endif()
    file(TOUCH "${prefix}.ready")
  endif()
  set(${result} "${prefix}" PARENT_SCOPE)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  string(REPLACE "," ";" packages "${PACKAGES}")
  inkling_conda_prefix(prefix "${NAME}" ${packages})
  execute_process(COMMAND "${CMAKE_COMMAND}" -E echo_append "${prefix}")
endif()
