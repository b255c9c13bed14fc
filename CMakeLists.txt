cmake_minimum_required(VERSION 3.28)
project(eerlab LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A host include folder breaks the Emscripten build, so only fast_float's own folder is exposed.
find_path(FAST_FLOAT_DIR fast_float.h PATH_SUFFIXES fast_float NO_CMAKE_FIND_ROOT_PATH REQUIRED)

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
if(EMSCRIPTEN)
  add_compile_options(-Oz -flto -msimd128 -fno-exceptions)
else()
  add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all
                      -fsanitize=address,undefined,float-cast-overflow,fuzzer-no-link)
  add_link_options(-fsanitize=address,undefined)
endif()

file(GLOB_RECURSE CORE_SOURCES CONFIGURE_DEPENDS cpp/*.cpp)
file(GLOB_RECURSE BINDING_SOURCES CONFIGURE_DEPENDS cpp/bindings/*.cpp)
file(GLOB_RECURSE TEST_SOURCES CONFIGURE_DEPENDS tests/core/*_test.cpp)
file(GLOB_RECURSE SUPPORT_SOURCES CONFIGURE_DEPENDS tests/core/*.cpp)
list(REMOVE_ITEM SUPPORT_SOURCES ${TEST_SOURCES})

# Most of a file's time goes on the standard library's templates, so a folder is compiled as one unit.
# Names in an anonymous namespace must therefore differ within a folder.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_RELOCATABLE ON)
foreach(source IN LISTS CORE_SOURCES TEST_SOURCES SUPPORT_SOURCES)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(RELATIVE_PATH folder)
  string(MAKE_C_IDENTIFIER ${folder} unit)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
endforeach()

list(REMOVE_ITEM CORE_SOURCES ${BINDING_SOURCES})
include_directories(cpp)
include_directories(SYSTEM ${FAST_FLOAT_DIR})

if(EMSCRIPTEN)
  # Everything is built for a small download, except the loops that run once for each score.
  set(HOT_SOURCES
    base/name_index base/names base/paths rows/plain_lines rows/grid rows/plain_numbers rows/plain_rows rows/tokenizer
    trials/key trials/key_lookahead trials/matrix_reader trials/products trials/table_reader trials/vector_reader
    trials/labelled_blocks trials/vector_set trials/averaging trials/row_sorter metrics/average_precision
    metrics/accuracy metrics/bucket_sort metrics/calibration metrics/costs metrics/decimal_tally metrics/figures
    metrics/logistic metrics/over_people metrics/people_lanes metrics/resampler metrics/score_pile
    metrics/sorted_scores metrics/unseen
    analyses/csv_cells analyses/error_search session/census analyses/deploy analyses/rates_over_people trials/trial_table import/witness
    trials/name_queue trials/row_judge import/pile_sink analyses/trials_print metrics/ranks
    import/audits/mixed_rows import/audits/rows)
  list(TRANSFORM HOT_SOURCES REPLACE "(.+)" "${CMAKE_SOURCE_DIR}/cpp/\\1.cpp")
  list(REMOVE_ITEM CORE_SOURCES ${HOT_SOURCES})
  add_library(hot OBJECT ${HOT_SOURCES})
  target_compile_options(hot PRIVATE -O3)
  add_library(core OBJECT ${CORE_SOURCES})

  add_executable(eerlab ${BINDING_SOURCES})
  target_link_libraries(eerlab PRIVATE hot core embind)
  set_target_properties(hot core eerlab PROPERTIES UNITY_BUILD_MODE GROUP)
  set_target_properties(eerlab PROPERTIES
    OUTPUT_NAME core
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_SOURCE_DIR}/web/engine/wasm)
  # The host compiles the module and passes it in, so the glue needs no file or network access.
  target_link_options(eerlab PRIVATE
    -Oz -flto -msimd128 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT --emit-tsd=core.d.ts)

  # Words and tables quote two limits where no core is running, so they get a copy as TypeScript.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cpp/metrics/enough.h)
  file(READ cpp/metrics/enough.h header)
  string(REGEX REPLACE ".*kEnoughErrors = ([0-9]+).*kEnoughPeople = ([0-9]+).*"
         "export const ENOUGH_ERRORS = \\1;\nexport const ENOUGH_PEOPLE = \\2;\n" limits "${header}")
  file(WRITE ${CMAKE_BINARY_DIR}/enough.ts "${limits}")
  add_custom_command(TARGET eerlab POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy enough.ts $<TARGET_FILE_DIR:eerlab>)
else()
  add_library(core OBJECT ${CORE_SOURCES})
  # Line counts are written only where LLVM_PROFILE_FILE says, as in .scripts/coverage.js.
  target_compile_options(core PRIVATE -fprofile-instr-generate=/dev/null -fcoverage-mapping)
  target_link_options(core INTERFACE -fprofile-instr-generate)
  add_library(support OBJECT ${SUPPORT_SOURCES})

  find_package(GTest REQUIRED)
  add_executable(core_tests ${TEST_SOURCES})
  target_link_libraries(core_tests PRIVATE core support GTest::gtest_main)
  target_link_libraries(support PRIVATE GTest::gtest)
  # The tests' own code takes far longer to optimise than to run.
  target_compile_options(core_tests PRIVATE -O0 -fno-sanitize=fuzzer-no-link)
  set_target_properties(core support core_tests PROPERTIES UNITY_BUILD_MODE GROUP)

  add_executable(fuzz_read tests/fuzz/fuzz_read.cpp)
  target_link_libraries(fuzz_read PRIVATE core support)
  target_link_options(fuzz_read PRIVATE -fsanitize=fuzzer)
endif()
