# Defines test_libraries: doctest and nlohmann_json, both of which are headers alone.
set(doctest_version 2.5.2)
set(json_version 3.12.0)
add_library(test_libraries INTERFACE)

find_package(doctest ${doctest_version} QUIET)
find_package(nlohmann_json ${json_version} QUIET)
if(doctest_FOUND AND nlohmann_json_FOUND)
  target_link_libraries(test_libraries INTERFACE doctest::doctest nlohmann_json::nlohmann_json)
  return()
endif()

set(prefix ${PROJECT_BINARY_DIR}/test-libraries)
# On Windows, conda installs under Library.
target_include_directories(test_libraries SYSTEM INTERFACE ${prefix}/include ${prefix}/Library/include)
if(EXISTS ${prefix}/.installed)
  return()
endif()

file(REMOVE_RECURSE ${prefix})
find_program(CONDA_PROGRAM NAMES micromamba mamba conda)
if(CONDA_PROGRAM)
  message(NOTICE "Installing doctest and nlohmann_json from conda-forge into ${prefix}")
  execute_process(
    COMMAND ${CONDA_PROGRAM} create --quiet --yes --no-deps --prefix ${prefix} --override-channels --channel conda-forge
            doctest=${doctest_version} nlohmann_json=${json_version}
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
else()
  include(FetchContent)
  # Neither has a folder named "none", so their own builds stay out of ours.
  FetchContent_Declare(doctest GIT_REPOSITORY https://github.com/doctest/doctest
                       GIT_TAG v${doctest_version} GIT_SHALLOW ON SOURCE_SUBDIR none)
  FetchContent_Declare(json URL https://github.com/nlohmann/json/releases/download/v${json_version}/json.tar.xz
                       SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(doctest json)
  file(COPY ${doctest_SOURCE_DIR}/doctest ${json_SOURCE_DIR}/include/nlohmann DESTINATION ${prefix}/include)
endif()
file(TOUCH ${prefix}/.installed)
