#include "support/lines.hpp"

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>

#include "fillsquare/error.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// A byte that belongs to no character is decoded as `stray_byte` plus its value. That is a lone
/// surrogate, which no valid text decodes to.
constexpr char32_t stray_byte = 0xDC00;

void keep_stray_bytes(const void* /*context*/, UConverterToUnicodeArgs* arguments,
                      const char* bytes, std::int32_t count, UConverterCallbackReason reason,
                      UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;
  *status = U_ZERO_ERROR;
  std::u16string kept;
  for (const unsigned char byte : std::string_view(bytes, count)) {
    kept += static_cast<char16_t>(stray_byte + byte);
  }
  ucnv_cbToUWriteUChars(arguments, kept.data(), count, 0, status);
}

}  // namespace

std::string TextFault::in(std::string_view source) const {
  return fmt::format("{}:{}:{}: {}", source, line, column, cause);
}

std::string_view marked_encoding(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const char* const name = ucnv_detectUnicodeSignature(
      bytes.data(), static_cast<std::int32_t>(bytes.size()), nullptr, &status);
  // ICU also knows the marks of UTF-7 and the like, which a wrong output may start with by chance.
  for (const std::string_view form : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
    if (name != nullptr && name == form) return form;
  }
  return "";
}

std::u32string decode(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const std::string_view marked = marked_encoding(bytes);
  const icu::LocalUConverterPointer converter(
      ucnv_open(marked.empty() ? "UTF-8" : marked.data(), &status));
  ucnv_setToUCallBack(converter.getAlias(), keep_stray_bytes, nullptr, nullptr, nullptr, &status);
  const icu::UnicodeString units(bytes.data(), static_cast<std::int32_t>(bytes.size()),
                                 converter.getAlias(), status);
  if (U_FAILURE(status)) throw Error(fmt::format("cannot decode text: {}", u_errorName(status)));

  // Unlike toUTF32, this keeps the lone surrogates that stand for stray bytes.
  std::u32string text;
  text.reserve(units.length());
  const char16_t* const start = units.getBuffer();
  char32_t previous = 0;
  for (std::int32_t i = 0, length = units.length(); i < length;) {
    char32_t letter = 0;
    U16_NEXT(start, i, length, letter);

    const bool skipped = (letter == '\n' && previous == '\r') || (letter == 0xFEFF && text.empty());
    if (!skipped) text += letter == '\r' ? U'\n' : letter;
    previous = letter;
  }
  return text;
}

struct Utf8Converter::State {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUConverterPointer from;
  icu::LocalUConverterPointer to{ucnv_open("UTF-8", &status)};
  std::array<UChar, 1024> pivot{};
  UChar* pivot_source = pivot.data();
  UChar* pivot_target = pivot.data();
};

Utf8Converter::Utf8Converter(std::string_view encoding) : state_(std::make_unique<State>()) {
  state_->from.adoptInstead(ucnv_open(std::string(encoding).c_str(), &state_->status));
}

Utf8Converter::~Utf8Converter() = default;

std::string Utf8Converter::convert(std::string_view piece) {
  auto& [status, from, to, pivot, pivot_source, pivot_target] = *state_;
  // A character takes at most 4 bytes, and a few may be left over from the piece before.
  std::string text(4 * piece.size() + 16, '\0');
  char* end = text.data();
  const char* rest = piece.empty() ? "" : piece.data();
  ucnv_convertEx(to.getAlias(), from.getAlias(), &end, end + text.size(), &rest,
                 rest + piece.size(), pivot.data(), &pivot_source, &pivot_target,
                 pivot.data() + pivot.size(), /*reset=*/0, static_cast<UBool>(piece.empty()),
                 &status);
  if (U_FAILURE(status)) throw Error(fmt::format("cannot decode text: {}", u_errorName(status)));
  text.resize(end - text.data());
  return text;
}

bool is_blank(char32_t letter) {
  if (letter < 0x80) return letter == ' ' || letter == '\t' || letter == '\v' || letter == '\f';
  return letter == 0xA0 || letter == 0x200B || letter == 0x3000 || letter == 0xFEFF;
}

std::string encode(std::u32string_view text) {
  std::string bytes;
  for (const char32_t letter : text) {
    if ((letter & ~0xFFU) == stray_byte) {
      bytes += static_cast<char>(letter);
    } else {
      icu::UnicodeString(static_cast<UChar32>(letter)).toUTF8String(bytes);
    }
  }
  return bytes;
}

std::string quoted(std::u32string_view text) {
  // This shows a whole row of the largest board, and keeps a message on one line.
  constexpr std::size_t most = 40;
  return fmt::format("'{}'{}", printable(encode(text.substr(0, most))),
                     text.size() > most ? " (cut short)" : "");
}

bool Lines::next(Line& line) {
  while (!rest_.empty()) {
    std::u32string_view text = rest_.substr(0, rest_.find(U'\n'));
    rest_.remove_prefix(std::min(text.size() + 1, rest_.size()));
    ++number_;
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    if (text.empty()) continue;
    const std::size_t indent = std::ranges::find_if_not(text, is_blank) - text.begin();
    line = {text.substr(indent), number_, indent};
    return true;
  }
  return false;
}

}  // namespace fillsquare
