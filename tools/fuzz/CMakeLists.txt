if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "FILLSQUARE_FUZZ needs clang, for libFuzzer")
endif()
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(TBB REQUIRED)

# Coverage steers the fuzzer, but would slow the tests of the same tree. So the readers, and the
# folders above theirs, are compiled once more, as one unit. The library has the rest.
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB readers CONFIGURE_DEPENDS ${src}/support/*.cpp ${src}/puzzle/*.cpp ${src}/text/*.cpp)
foreach(name external/toml round/dialect_file sets/file_names corpus/manifest)
  list(APPEND readers ${src}/${name}.cpp)
endforeach()
add_library(fillsquare_readers STATIC ${readers})
fillsquare_conventions(fillsquare_readers)
set_target_properties(fillsquare_readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(fillsquare_readers PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_include_directories(fillsquare_readers SYSTEM PRIVATE
  ${TOML_INCLUDE_DIR} ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(fillsquare_readers PRIVATE FILLSQUARE_VERSION="${PROJECT_VERSION}")
target_compile_options(fillsquare_readers PUBLIC -fsanitize=fuzzer-no-link)
target_link_libraries(fillsquare_readers
  PUBLIC fmt::fmt PRIVATE fillsquare nlohmann_json::nlohmann_json ICU::uc TBB::tbb)

foreach(name board output dialect names manifest)
  add_executable(fuzz_${name} ${name}.cpp)
  fillsquare_conventions(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE fillsquare_readers)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  list(APPEND fuzzers fuzz_${name})
endforeach()
add_custom_target(fuzzers DEPENDS ${fuzzers})
