// The shipped checker is a second implementation of `check`, and must never differ from it.
#include <array>
#include <map>

#include "check/attempt.hpp"
#include "export/one_unit.hpp"
#include "export/problems.hpp"
#include "fillsquare/solve.hpp"
#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "harness/shell.hpp"
#include "support/files.hpp"
#include "support/lines.hpp"
#include "support/words.hpp"

#include <dlfcn.h>

namespace fillsquare::test {
namespace {

using namespace std::string_view_literals;

/// In UTF-8 if `width` is 1, and else in UTF-16.
std::string encoded_as(const std::u32string& text, int width, bool big_endian) {
  if (width == 1) return encode(text);
  std::string bytes;
  const auto add = [&](char32_t unit) {
    for (int i = 0; i < width; ++i)
      bytes += static_cast<char>(unit >> 8 * (big_endian ? width - 1 - i : i));
  };
  for (const char32_t code : text) {
    const bool is_pair = width == 2 && code > 0xFFFF;
    if (is_pair) add(0xD7C0 + (code >> 10));
    add(is_pair ? 0xDC00 + (code & 0x3FF) : code);
  }
  return bytes;
}

void damage_text(std::u32string& text, Random& random) {
  constexpr auto letters = U"X.x*01-, \t\v\f\r\n\0\x1A\x85\xA0\u2003\u2028\u3000\uFEFF\u2026"sv;
  const auto place = [&] { return random.below(static_cast<int>(text.size()) + 1); };
  const std::size_t at = place();
  const std::size_t line_end = std::min(text.find(U'\n', at), text.size());
  const char32_t letter = letters[random.below(letters.size())];
  switch (random.below(7)) {
    case 0:
      text.erase(at, 1);
      break;
    case 1:
      text.insert(at, 1, letter);
      break;
    case 2:
      text.insert(line_end, 1, letter);
      break;
    case 3:
      text.insert(std::min(line_end + 1, text.size()), 1, letter);
      break;
    case 4:
      text.replace(line_end, 1, 1, letter);
      break;
    case 5:
      text.resize(at);
      break;
    default:
      text += text.substr(at);
  }
}

std::string damaged(const std::string& exact, Random& random) {
  std::u32string text = decode(exact);
  for (int edits = random.below(3); edits > 0; --edits) damage_text(text, random);
  const int width = random.below(3) == 0 ? 2 : 1;
  if (width == 2 || random.coin()) text.insert(0, 1, U'\uFEFF');
  std::string bytes = encoded_as(text, width, random.coin());
  if (random.below(8) == 0) {
    const int at = random.coin() ? static_cast<int>(bytes.size())
                                 : random.below(static_cast<int>(bytes.size()) + 1);
    bytes.insert(at, 1, static_cast<char>(random.coin() ? 0xA0 : random.below(256)));
  }
  return bytes;
}

using JudgeFiles = int (*)(const char* input, const char* answer, std::FILE* output);

/// The checker of each dialect, loaded into this process so that it can be asked thousands of
/// times.
std::vector<JudgeFiles> loaded_checkers(const std::vector<Dialect>& dialects) {
  std::vector<std::string> sources;
  sources.reserve(dialects.size());
  for (const Dialect& dialect : dialects) {
    sources.push_back(checker_source(dialect) + fmt::format(R"(
      extern "C" int judge{}(const char* input, const char* answer, std::FILE* output) {{
        return static_cast<int>(judge_files(input, answer, output).verdict);
      }})",
                                                            sources.size()));
  }
  const Scratch scratch;
  scratch.write("checkers.cpp", in_one_unit(sources));
  REQUIRE(scratch
              .run(shell_word(FILLSQUARE_COMPILER) +
                   " -std=c++14 -Wall -shared -fPIC -o checkers.so checkers.cpp")
              .err.empty());
  void* const library = ::dlopen((scratch / "checkers.so").c_str(), RTLD_NOW);
  std::vector<JudgeFiles> checkers(dialects.size());
  for (std::size_t i = 0; i < checkers.size(); ++i)
    checkers[i] = reinterpret_cast<JudgeFiles>(::dlsym(library, fmt::format("judge{}", i).c_str()));
  return checkers;
}

class ShippedChecker {
 public:
  ShippedChecker(const Dialect& dialect, JudgeFiles judge) : dialect_(dialect), judge_(judge) {}
  explicit ShippedChecker(const Dialect& dialect = own_dialect())
      : ShippedChecker(dialect, loaded_checkers({dialect})[0]) {}

  /// Returns the verdict on which both agree. A checker has PE where `check` has OLE.
  Verdict agreed_verdict(const Input& input, std::string output) {
    Verdict ours = check_output(dialect_, input, output).judgement.verdict;
    if (ours == Verdict::output_limit) ours = Verdict::presentation_error;
    if (input.boards != written_) {
      scratch_.write("in", input_text(dialect_, input));
      scratch_.write("ans", right_output(dialect_, input));
      written_ = input.boards;
    }
    const int theirs = judge_((scratch_ / "in").c_str(), (scratch_ / "ans").c_str(),
                              ::fmemopen(output.data(), output.size(), "r"));
    if (std::array{"AC", "WA", "PE", "FAIL"}.at(theirs) != to_string(ours)) {
      CAPTURE(dialect_.name, input_text(dialect_, input), theirs, to_string(ours));
      FAIL(printable(output.substr(0, 2000)));
    }
    return ours;
  }

  Verdict agreed_verdict(const Board& board, const std::string& output) {
    return agreed_verdict(Input{{board}}, output);
  }

 private:
  const Dialect& dialect_;
  JudgeFiles judge_;
  Scratch scratch_;
  std::vector<Board> written_;
};

Pattern sometimes_flipped(Pattern pattern, Random& random) {
  if (random.below(4) != 0) return pattern;
  const int r = random.below(pattern.rows());
  pattern.flip(r, random.below(pattern.columns()));
  return pattern;
}

}  // namespace

TEST_CASE("the shipped checker agrees with check on damaged outputs", "[export]") {
  ShippedChecker checker;
  Random random(66);
  std::map<Verdict, int> seen;
  for (int round = 0; round < 400; ++round) {
    const int size = round < max_size ? round + 1 : random.between(1, 9);
    const Board board = random_solvable_board(size, random);
    const Pattern best = solve(board)->pattern;
    // These include longer solutions, and other minima where there is a tie.
    const std::vector<Pattern> solutions = size <= 9 ? naive_solutions(board) : std::vector{best};
    for (int i = 0; i < (size <= 9 ? 40 : 4); ++i) {
      const int choice = random.below(std::min(static_cast<int>(solutions.size()), 3));
      ++seen[checker.agreed_verdict(
          board, damaged(to_text(sometimes_flipped(solutions[choice], random)), random))];
    }
  }
  CHECK(seen[Verdict::accepted] > 2000);
  CHECK(seen[Verdict::wrong_answer] > 1000);
  CHECK(seen[Verdict::presentation_error] > 2000);
}

TEST_CASE("the shipped checker and check take the same characters for white space", "[export]") {
  ShippedChecker checker;
  int forgiven = 0;
  for (char32_t code = 0; code < 0x3100; ++code) {
    for (const std::string& output :
         {"XX" + encode({&code, 1}) + "XX\n", "XX\nXX" + encode({&code, 1})}) {
      forgiven += checker.agreed_verdict(Board(2), output) == Verdict::accepted ? 1 : 0;
    }
  }
  CHECK(forgiven == 11);
}

TEST_CASE("the shipped checker and check have the same limit on an output's length", "[export]") {
  ShippedChecker checker;
  const std::string longest = "X" + std::string(max_text_bytes - 1, '\n');
  CHECK(checker.agreed_verdict(Board(1), longest) == Verdict::accepted);
  CHECK(checker.agreed_verdict(Board(1), longest + "\n") == Verdict::presentation_error);
}

TEST_CASE("the shipped checker agrees with check on rare encodings", "[export]") {
  ShippedChecker checker;
  const auto verdict = [&](const std::string& output) {
    return checker.agreed_verdict(example_board(), output);
  };
  // The marks of UTF-EBCDIC, UTF-7, SCSU and BOCU-1.
  for (const std::string mark : {"\xDDsfs", "+/v8-", "\x0E\xFE\xFF", "\xFB\xEE\x28"}) {
    CHECK(verdict(mark + "X..\n..X\nX..\n") == Verdict::presentation_error);
  }
  CHECK(verdict("X..\uF7A0\n..X\nX..\n") == Verdict::presentation_error);
  for (const bool big_endian : {false, true}) {
    CHECK(verdict(encoded_as(U"\uFEFFX..\n..X\nX..\u200B\n", 2, big_endian)) == Verdict::accepted);
  }
}

TEST_CASE("the shipped checker agrees with check in each kind of dialect", "[export]") {
  Random random(67);
  const std::vector<Dialect> dialects = package_dialects();
  const std::vector<JudgeFiles> checkers = loaded_checkers(dialects);
  for (std::size_t i = 0; i < dialects.size(); ++i) {
    const Dialect& dialect = dialects[i];
    CAPTURE(dialect.name);
    ShippedChecker checker(dialect, checkers[i]);
    std::map<Verdict, int> seen;
    for (int round = 0; round < 700; ++round) {
      Input input;
      std::vector<BoardAnswer> answers;
      for (int left = dialect.boards_per_file() == 1 ? 1 : random.between(1, 3); left > 0; --left) {
        const Shape size =
            dialect.sizes[random.below(std::min<int>(12, static_cast<int>(dialect.sizes.size())))];
        const bool is_any = !dialect.unsolvable.empty() && random.below(4) == 0;
        const Board& board = input.boards.emplace_back(
            is_any ? random_grid<Board>(size, random) : random_solvable_board(size, random));
        BoardAnswer answer = right_answer(dialect, minimum_in(dialect, board));
        if (random.below(4) == 0) {
          // Another solution, which may tie, or else one for a board that has none.
          const std::vector<Pattern> all =
              size.columns < 7 ? naive_solutions(board) : std::vector<Pattern>();
          Pattern pattern = all.size() > 1 ? all[1] : random_grid<Pattern>(size, random);
          answer = {pattern.count(), dialect.counts ? std::nullopt : std::optional(pattern)};
          if (!dialect.unsolvable.empty() && random.below(4) == 0) answer = {};
        }
        answers.push_back(answer);
      }
      ++seen[checker.agreed_verdict(input, damaged(output_text(dialect, input, answers), random))];
    }
    for (const Verdict verdict :
         {Verdict::accepted, Verdict::wrong_answer, Verdict::presentation_error})
      CHECK(seen[verdict] > 30);
  }
}

TEST_CASE("the shipped checker and check forgive the same around a separator", "[export]") {
  const Dialect dialect = parse_dialect("sizes = 2\nseparator = ', '", "commas");
  ShippedChecker checker(dialect);
  const auto verdict = [&](const std::string& row) {
    return checker.agreed_verdict(Board(2), "X, X\n" + row);
  };
  for (const std::string row : {"X,X", "X ,\tX", "X, X, "})
    CHECK(verdict(row) == Verdict::accepted);
  for (const std::string row : {"X X", "XX", "X,,X", "X,X,,", ",X,X", "X,"})
    CHECK(verdict(row) == Verdict::presentation_error);
}

}  // namespace fillsquare::test
