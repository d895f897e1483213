# What every target of this project has in common. Nothing here reaches a project that uses ours.

function(fillsquare_conventions target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(fillsquare_portable)
    target_compile_definitions(${target} PRIVATE FILLSQUARE_PORTABLE)
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers
    # g++ 12 sees overlapping copies in plain std::string concatenation (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-array-bounds>
    # And a store out of bounds where fmt 9 parses a format.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow>
    # In a unity build g++ takes every source for a header, where this would matter.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    $<$<BOOL:${FILLSQUARE_WERROR}>:-Werror>)
endfunction()

# Adds the sources in and below each folder to `target`. A subfolder called assets holds files that
# are embedded or built on their own.
function(fillsquare_folders target)
  # Most of a file's time goes into the templates of the standard library, fmt and JSON. A unity
  # build pays for those once per unit, so units are large. At this size the library is one unit and
  # the program two, which keeps two cores busy.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 96)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/assets/")
    target_sources(${target} PRIVATE ${sources})
    # For a target that asks for one unit per folder instead.
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
