# Puts files into the binary.
#
#   fillsquare_embed(my_target page_files page/*)
#
# writes the header "embedded/page_files.hpp" for `my_target`. It declares
#
#   std::string_view fillsquare::embedded::page_files(std::string_view file_name);
#
# which gives the exact bytes for "style.css" or "script.js", and throws std::logic_error for any
# other name. Paths are relative to the calling CMakeLists.txt. The header is written at configure
# time, so that linters need no build, and again whenever one of the files changes.

function(fillsquare_embed target name)
  set(branches "")
  file(GLOB paths CONFIGURE_DEPENDS ${ARGN})
  foreach(path IN LISTS paths)
    cmake_path(GET path FILENAME file_name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND branches "  if (file_name == \"${file_name}\") {
    static constexpr char bytes[] = {${bytes} 0};
    return {bytes, sizeof bytes - 1};
  }\n")
  endforeach()

  set(folder ${PROJECT_BINARY_DIR}/generated)
  file(CONFIGURE OUTPUT ${folder}/embedded/${name}.hpp @ONLY CONTENT [[
// Written by cmake/embed.cmake.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace fillsquare::embedded {

inline std::string_view @name@(std::string_view file_name) {
@branches@  throw std::logic_error(std::string(file_name) + " is not among @name@");
}

}  // namespace fillsquare::embedded
]])
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()
