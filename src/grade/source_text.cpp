#include "grade/source_text.hpp"

#include <unicode/unistr.h>

#include <algorithm>

#include "external/regex.hpp"
#include "support/lines.hpp"
#include "support/words.hpp"

namespace fillsquare {

bool has_extension(const Words& extensions, const std::filesystem::path& path) {
  return std::ranges::count(extensions, path.extension().native()) > 0 ||
         std::ranges::count(extensions, lower_case(path.extension())) > 0;
}

std::string source_text(std::string_view bytes, const Language& language) {
  if (Matches(language.own_encoding, bytes).next()) return std::string(bytes);
  const std::u32string letters = decode(bytes);
  std::string text;
  return icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(letters.data()),
                                       static_cast<std::int32_t>(letters.size()))
      .toUTF8String(text);
}

std::string code_of(std::string_view text, const Language& language) {
  if (!language.c_comments) return std::string(text);
  std::string code;
  const char* done = text.data();
  for (Matches part(R"("(?:[^"\\\n]++|\\.)*+"|'\\?"'|//.*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?)", text);
       part.next();) {
    if (!part.text().starts_with('/')) continue;
    code.append(done, part.text().data()).push_back(' ');
    done = part.text().data() + part.text().size();
  }
  return code.append(done, text.data() + text.size());
}

Words included_paths(std::string_view code, const Language& language) {
  Words paths;
  for (Matches each(language.includes, code); each.next();)
    std::ranges::replace(paths.emplace_back(each.text("file")), '\\', '/');
  return paths;
}

}  // namespace fillsquare
