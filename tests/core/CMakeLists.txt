include(libraries.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${sources})
target_link_libraries(core_tests PRIVATE perceptron_lab::core test_libraries)
target_compile_definitions(core_tests PRIVATE REFERENCE_CASES="${PROJECT_SOURCE_DIR}/tests/reference/cases.json")
# The library keeps its own flags. Optimizing the tests would take longer than running them.
target_compile_options(core_tests PRIVATE -O0 -Wall -Wextra)
target_precompile_headers(core_tests PRIVATE <doctest/doctest.h> <algorithm> <cmath> <expected> <memory> <random> <vector>)
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

if(EMSCRIPTEN)
  # The module is built without exceptions, so here a failed REQUIRE reports, but cannot end its test.
  target_compile_definitions(core_tests PRIVATE DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS)
  target_compile_options(core_tests PRIVATE -fno-exceptions)
  target_link_options(core_tests PRIVATE -O1 -flto -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB -sEXIT_RUNTIME
                      -sMALLOC=emmalloc)
  set_target_properties(core_tests PROPERTIES SUFFIX .cjs)  # The package is "type": "module", and this is not one.
else()
  # Reading these is most of the work of compiling the library.
  # For WebAssembly its files are compiled with different flags, and so cannot share them.
  target_precompile_headers(perceptron_lab_core PRIVATE <algorithm> <array> <cmath> <expected> <memory> <span> <vector>)
endif()

add_test(NAME core COMMAND core_tests)
