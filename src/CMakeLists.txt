# The library, which is behind include/fillsquare.

find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)

add_library(fillsquare STATIC)
add_library(fillsquare::fillsquare ALIAS fillsquare)
fillsquare_conventions(fillsquare)
fillsquare_folders(fillsquare support puzzle text solve check mutants generate corpus)
# It may be linked into a shared library.
set_target_properties(fillsquare PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_compile_definitions(fillsquare PRIVATE FILLSQUARE_VERSION="${PROJECT_VERSION}")
target_include_directories(fillsquare PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(fillsquare PRIVATE
  fmt::fmt TBB::tbb ICU::uc $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
if(fillsquare_portable)
  set_source_files_properties(solve/batch_kernel.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  target_include_directories(fillsquare SYSTEM PRIVATE ${FILLSQUARE_HIGHWAY_INCLUDE_DIR})
endif()
# Highway includes this file again for each instruction set, so it must be compiled by itself.
set_source_files_properties(solve/batch_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT FILLSQUARE_PROGRAM)
  return()
endif()

# The program.

find_package(CLI11 REQUIRED)
find_package(simdjson 3 REQUIRED)
# These two are used as headers alone.
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
# Debian's CMake configuration for libzip is broken, and libseccomp has none.
find_package(PkgConfig REQUIRED)
pkg_check_modules(yaml_cpp REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(libseccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET libarchive)
# libcsv has neither that nor a file for pkg-config.
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

# All of the program but for `main`, so that the tests can link it too.
add_library(fillsquare_program_code OBJECT)
fillsquare_conventions(fillsquare_program_code)
fillsquare_folders(fillsquare_program_code external sets round validate process judge stress grade
  problem statement curate review export report cli)
target_link_libraries(fillsquare_program_code
  PUBLIC fillsquare fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE CLI11::CLI11 simdjson::simdjson ICU::i18n ICU::uc
          PkgConfig::yaml_cpp PkgConfig::libseccomp PkgConfig::libzip PkgConfig::libarchive
          ${CSV_LIBRARY})
target_include_directories(fillsquare_program_code SYSTEM PRIVATE
  ${MUSTACHE_INCLUDE_DIR} ${TOML_INCLUDE_DIR} ${CSV_INCLUDE_DIR})
fillsquare_embed(fillsquare_program_code dialect_files text/dialects/*.toml)
fillsquare_embed(fillsquare_program_code language_files process/languages.toml)
fillsquare_embed(fillsquare_program_code program_files problem/assets/*)
fillsquare_embed(fillsquare_program_code statement_files statement/assets/*)
fillsquare_embed(fillsquare_program_code package_files export/assets/*)
fillsquare_embed(fillsquare_program_code page_files report/page/*)

add_executable(fillsquare_program main.cpp)
fillsquare_conventions(fillsquare_program)
target_link_libraries(fillsquare_program PRIVATE fillsquare_program_code)
set_target_properties(fillsquare_program PROPERTIES
  OUTPUT_NAME fillsquare RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
