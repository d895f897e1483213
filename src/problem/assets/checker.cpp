// Checker: accepts an answer that solves each board with as few touches as the jury's. Where the
// problem settles ties, it must be the jury's.
//
//   testlib   checker [--testset S] [--group G] INPUT OUTPUT ANSWER [REPORT [-appes]]
//   Kattis    checker INPUT ANSWER FEEDBACK_FOLDER [FLAGS] < OUTPUT
//   CMS       checker INPUT ANSWER OUTPUT, when compiled with CMS defined
#include <sys/stat.h>

#include "input.hpp"

namespace {

using Words = std::vector<std::string>;

#ifdef CMS
constexpr bool built_for_cms = true;
#else
constexpr bool built_for_cms = false;
#endif

// The values are testlib's exit statuses.
enum class Verdict { accepted, wrong_answer, presentation_error, jury_fault };

// Some judges show the reason, so it tells nothing of the board or its minimum.
struct Judgement {
  Verdict verdict;
  std::string reason;
};

// PowerShell saves output as UTF-16, after a byte order mark.
std::string as_utf8(const std::string& bytes) {
  const std::size_t low = bytes.compare(0, 2, "\xFE\xFF") == 0 ? 1 : 0;
  if (low == 0 && bytes.compare(0, 2, "\xFF\xFE") != 0) return bytes;
  std::string text;
  for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
    const auto unit = [&] { return (bytes[i + low] & 0xFF) | (bytes[i + 1 - low] & 0xFF) << 8; };
    int code = unit();
    if (code >> 10 == 0x36 && i + 3 < bytes.size()) {
      i += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit() & 0x3FF);
    }
    int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((more == 0 ? 0 : 0xFF80 >> more) | code >> 6 * more);
    while (more-- > 0) text += static_cast<char>(0x80 | (code >> 6 * more & 0x3F));
  }
  return bytes.size() % 2 == 0 ? text : text + '\xFF';
}

const char* const blanks[] = {" ",        "\t",           "\v",           "\f",
                              "\xC2\xA0", "\xE2\x80\x8B", "\xE3\x80\x80", "\xEF\xBB\xBF"};

// Removes the white space from the front of `text`. Returns whether there was any.
bool take_blanks(std::string& text) {
  const std::size_t before = text.size();
  while (std::any_of(std::begin(blanks), std::end(blanks),
                     [&](const char* each) { return take(text, each); })) {
  }
  return text.size() < before;
}

std::string trimmed(std::string text) {
  take_blanks(text);
  const auto ends = [&](const std::string& blank) {
    if (text.size() < blank.size() ||
        text.compare(text.size() - blank.size(), blank.size(), blank) != 0)
      return false;
    text.resize(text.size() - blank.size());
    return true;
  };
  while (std::any_of(std::begin(blanks), std::end(blanks), ends)) {
  }
  return text;
}

// The lines that are not blank, without the white space around them.
Words lines_of(const std::string& bytes) {
  Words lines(1);
  for (const char byte : as_utf8(bytes) + "\n") {
    if (byte != '\n' && byte != '\r') {
      lines.back() += byte;
    } else {
      lines.back() = trimmed(lines.back());
      if (!lines.back().empty()) lines.emplace_back();
    }
  }
  lines.pop_back();
  return lines;
}

struct Answer {
  bool is_readable = false;
  // `word` is a count, or the word for an unsolvable board. If it is empty, the answer is
  // `touches`.
  std::string word;
  Rows touches;
};

// A separator may have white space around it, and may follow the last cell too.
bool read_row(std::string text, std::size_t columns, std::uint64_t& row) {
  for (std::size_t c = 0; c < columns; ++c) {
    const int cell = take_cell(text, touch, leave);
    if (cell < 0) return false;
    row |= static_cast<std::uint64_t>(cell) << c;
    if (separator.empty() || text.empty()) continue;
    const std::string mark = trimmed(separator);
    if ((!take_blanks(text) && mark.empty()) || !take(text, mark)) return false;
    take_blanks(text);
  }
  return text.empty();
}

// Judges compare answers as text, so 07 and -0 are not numbers. Up to 18 digits fit in 64 bits.
bool is_number(std::string text) {
  const bool is_negative = take(text, "-");
  return !text.empty() && text.size() <= 18 && text.find_first_not_of("0123456789") == text.npos &&
         (text[0] != '0' || (text.size() == 1 && !is_negative));
}

// Removes `heading` from the front of `line`. If the heading ends with white space, any white
// space may stand there.
bool take_heading(std::string& line, const std::string& heading) {
  const std::string words = trimmed(heading);
  return take(line, words) && (take_blanks(line) || words == heading);
}

bool is_count(std::string text) {
  if (!take(text, before_count) || text.size() < after_count.size()) return false;
  const std::size_t end = text.size() - after_count.size();
  return text.substr(end) == after_count && is_number(text.substr(0, end));
}

// `number` is that of the board, from 1.
Answer read_answer(const Board& board, std::size_t number, const Words& lines, std::size_t& at) {
  const auto next = [&] { return at++ < lines.size() ? lines[at - 1] : ""; };
  std::string heading = label;
  for (std::size_t field = 0; (field = heading.find("{number}")) != heading.npos;)
    heading.replace(field, 8, std::to_string(number));
  if (!heading.empty() && heading.back() == '\n') {
    if (next() != lines_of(heading)[0]) return {};
    heading.clear();
  }
  std::string line = next();
  if (!take_heading(line, name_line ? heading + board.name + " " : heading)) return {};
  if (!unsolvable.empty() && line == unsolvable) return {true, line, {}};
  if (asks_count) return {is_count(line), line, {}};
  Answer answer = {true, "", Rows(board.dark_cells.size())};
  for (std::size_t r = 0; r < answer.touches.size() && answer.is_readable; ++r)
    answer.is_readable = read_row(r == 0 ? line : next(), board.columns, answer.touches[r]);
  return answer;
}

bool lights(const Board& board, const Rows& touches) {
  for (std::size_t r = 0; r < touches.size(); ++r) {
    if (board.left_dark(touches, r) != 0) return false;
  }
  return true;
}

bool solves(const Board& board, const Rows& touches) {
  return lights(board, touches) || (either_goal && lights(board.opposite(), touches));
}

Judgement judge_board(const Board& board, const Answer& jury, const Answer& answer) {
  if (!jury.is_readable || !solves(board, jury.touches))
    return {Verdict::jury_fault, "the answer of the jury does not solve the board"};
  if (!answer.is_readable)
    return {Verdict::presentation_error, "the answer does not have the form that is asked for"};
  if (answer.word != jury.word) return {Verdict::wrong_answer, "not the right answer"};
  if (!solves(board, answer.touches)) return {Verdict::wrong_answer, "it does not solve the board"};
  const std::size_t count = count_touches(answer.touches, answer.touches.size());
  const std::size_t fewest = count_touches(jury.touches, jury.touches.size());
  if (count < fewest) return {Verdict::jury_fault, "fewer touches than the jury has"};
  if (count > fewest) return {Verdict::wrong_answer, "not the fewest touches"};
  if (least_of_ties && answer.touches != jury.touches)
    return {Verdict::wrong_answer, "the fewest touches, but another answer wins the tie"};
  return {Verdict::accepted, "right"};
}

// Returns the judgement on the first board that fails. A missing output file counts as empty.
Judgement judge_files(const std::string& input, const std::string& answer, std::FILE* output) try {
  const auto boards =
      InputReader(lines_of(read_bytes(std::fopen(input.c_str(), "rb"))), false).boards;
  const Words jury = lines_of(read_bytes(std::fopen(answer.c_str(), "rb")));
  const std::string bytes = read_bytes(output);
  if (bytes.size() > max_bytes) return {Verdict::presentation_error, "the output is too long"};
  const Words lines = lines_of(bytes);
  std::size_t jury_at = 0, at = 0;
  std::size_t number = 0;
  for (const Board& board : boards) {
    Answer given = read_answer(board, ++number, lines, at);
    if (&board == &boards.back() && at < lines.size()) given.is_readable = false;
    Judgement result = judge_board(board, read_answer(board, number, jury, jury_at), given);
    if (result.verdict != Verdict::accepted) return result;
  }
  return {Verdict::accepted, "right"};
} catch (const std::runtime_error& fault) {
  return {Verdict::jury_fault, std::string("in the input, ") + fault.what()};
}

bool write_text(const std::string& path, const std::string& text) {
  std::FILE* const file = std::fopen(path.c_str(), "w");
  if (file == nullptr) return false;
  std::fputs(text.c_str(), file);
  return std::fclose(file) == 0;
}

bool is_folder(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && (status.st_mode & S_IFMT) == S_IFDIR;
}

int fail(const std::string& reason) {
  std::fprintf(stderr, "FAIL %s\n", reason.c_str());
  return static_cast<int>(Verdict::jury_fault);
}

// Reasons never quote the output, so they need no escaping in XML.
int speak_testlib(const Words& words) {
  const char* const prefixes[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
  const char* const outcomes[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
  const Judgement result = judge_files(words[0], words[2], std::fopen(words[1].c_str(), "rb"));
  const int status = static_cast<int>(result.verdict);
  std::string report = result.reason;
  if (words.size() > 4 && (words[4] == "-appes" || words[4] == "-APPES")) {
    report = std::string("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"") +
             outcomes[status] + "\">" + report + "</result>\n";
  }
  if (words.size() > 3 && !write_text(words[3], report)) return fail("cannot write " + words[3]);
  std::fprintf(stderr, "%s %s\n", prefixes[status], result.reason.c_str());
  return status;
}

int speak_kattis(const Words& words) {
  const Judgement result = judge_files(words[0], words[1], stdin);
  write_text(words[2] + "/judgemessage.txt", result.reason + "\n");
  if (result.verdict == Verdict::jury_fault) return fail(result.reason);
  return result.verdict == Verdict::accepted ? 42 : 43;
}

// Contestants see CMS's message, so it is a stock one that gives nothing away.
int speak_cms(const Words& words) {
  const Judgement result = judge_files(words[0], words[1], std::fopen(words[2].c_str(), "rb"));
  if (result.verdict == Verdict::jury_fault) return fail(result.reason);
  const bool accepted = result.verdict == Verdict::accepted;
  std::puts(accepted ? "1.0" : "0.0");
  std::fputs(accepted ? "translate:success\n" : "translate:wrong\n", stderr);
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  Words words;
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    if (word == "--testset" || word == "--group") {
      ++i;
    } else {
      words.push_back(word);
    }
  }
  if (words.size() < 3) {
    return fail("give INPUT OUTPUT ANSWER (testlib) or INPUT ANSWER FEEDBACK_FOLDER (Kattis)");
  }
  if (built_for_cms) return speak_cms(words);
  return is_folder(words[2]) ? speak_kattis(words) : speak_testlib(words);
}
