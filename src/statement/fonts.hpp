// The fonts of a PDF. TeX's own, Latin Modern, has only the Latin script. For any other, fontconfig
// chooses among those that are installed.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "fillsquare/run_options.hpp"

namespace fillsquare {

/// The files, by name, with which LuaLaTeX can set the document `tex`: fonts.tex for its preamble,
/// and the fonts that this names. Throws BadInput if no installed font has one of its characters.
[[nodiscard]] std::map<std::string, std::string> font_files(std::string_view tex,
                                                            const std::string& language,
                                                            const RunOptions& options);

}  // namespace fillsquare
