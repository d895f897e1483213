find_package(Catch2 QUIET)
find_package(pugixml QUIET)
if(NOT Catch2_FOUND OR NOT pugixml_FOUND)
  message(STATUS "Catch2 or pugixml was not found, so the tests are left out")
  return()
endif()
include(Catch)

add_executable(fillsquare_tests)
fillsquare_conventions(fillsquare_tests)
fillsquare_folders(fillsquare_tests
  harness support puzzle text solve check mutants generate sets round validate process judge stress grade statement curate
  review export report cli)
set_source_files_properties(harness/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
target_include_directories(fillsquare_tests PRIVATE .)
set_target_properties(fillsquare_tests PROPERTIES UNITY_BUILD_MODE GROUP)
# A linter has no build, and so goes without.
if(NOT CMAKE_EXPORT_COMPILE_COMMANDS)
  target_precompile_headers(fillsquare_tests PRIVATE harness/catch.hpp
    <algorithm> <filesystem> <functional> <map> <ranges> <set> <fmt/format.h> <nlohmann/json.hpp>)
endif()
# The work is done in the library; optimising the assertions would only slow the build.
target_compile_options(fillsquare_tests PRIVATE -O0)
set_source_files_properties(harness/grids.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O2)
target_compile_definitions(fillsquare_tests PRIVATE
  FILLSQUARE_PROGRAM="$<TARGET_FILE:fillsquare_program>"
  FILLSQUARE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
find_package(PkgConfig REQUIRED)
pkg_check_modules(yaml_cpp REQUIRED IMPORTED_TARGET yaml-cpp)
target_link_libraries(fillsquare_tests PRIVATE
  fillsquare_program_code Catch2::Catch2 pugixml::pugixml PkgConfig::yaml_cpp ${CMAKE_DL_LIBS})
add_dependencies(fillsquare_tests fillsquare_program)

# The twins of the wrong solvers try 2^N first rows, which takes minutes unless they are optimised.
file(GLOB twin_sources CONFIGURE_DEPENDS mutants/assets/*.cpp)
find_package(fmt REQUIRED)
add_library(twins STATIC ${twin_sources})
fillsquare_conventions(twins)
target_compile_options(twins PRIVATE -O2 -fno-sanitize=all)
target_link_libraries(twins PRIVATE fillsquare fmt::fmt)
target_link_libraries(fillsquare_tests PRIVATE twins)

# Packages get their own settings pasted into these. Built as they stand, they are linted.
foreach(name checker validator)
  add_executable(package_${name} ${PROJECT_SOURCE_DIR}/src/problem/assets/${name}.cpp)
  fillsquare_conventions(package_${name})
  set_target_properties(package_${name} PROPERTIES OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/package)
  add_dependencies(fillsquare_tests package_${name})
endforeach()
target_compile_definitions(fillsquare_tests PRIVATE
  FILLSQUARE_PACKAGE_PROGRAMS="$<TARGET_FILE_DIR:package_checker>"
  FILLSQUARE_COMPILER="${CMAKE_CXX_COMPILER}")

# Solvers for the tests of judge and stress. A sanitizer would swell the memory that those measure.
foreach(source ${PROJECT_SOURCE_DIR}/tools/solvers/chase.cpp process/assets/quirky.cpp
    process/assets/judges.cpp)
  cmake_path(GET source STEM name)
  add_executable(${name}_solver ${source})
  fillsquare_conventions(${name}_solver)
  target_compile_options(${name}_solver PRIVATE -fno-sanitize=all)
  target_link_options(${name}_solver PRIVATE -fno-sanitize=all)
  set_target_properties(${name}_solver PROPERTIES OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/solvers)
  add_dependencies(fillsquare_tests ${name}_solver)
endforeach()
target_compile_definitions(fillsquare_tests PRIVATE
  FILLSQUARE_SOLVERS_DIR="$<TARGET_FILE_DIR:chase_solver>")

# The longest test takes several minutes under the sanitizers.
catch_discover_tests(fillsquare_tests PROPERTIES TIMEOUT 1500 SKIP_RETURN_CODE 77)
