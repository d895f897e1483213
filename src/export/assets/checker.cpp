// Checker: accepts any answer that solves each board with as few touches as the jury's.
//
//   testlib   checker [--testset S] [--group G] INPUT OUTPUT ANSWER [REPORT [-appes]]
//   Kattis    checker INPUT ANSWER FEEDBACK_FOLDER [FLAGS] < OUTPUT
//   CMS       checker INPUT ANSWER OUTPUT, when compiled with CMS defined
#include <sys/stat.h>

#include "settings.hpp"
#include "verdict.hpp"

namespace {

using namespace square;
using Words = std::vector<std::string>;

#ifdef CMS
constexpr bool built_for_cms = true;
#else
constexpr bool built_for_cms = false;
#endif

/// An output file that does not exist counts as empty. The files stay open until the program ends.
Judgement judge_files(const std::string& input, const std::string& answer, std::FILE* output) {
  const auto read = [](std::FILE* file) { return read_bytes(file, problem_text.max_bytes); };
  return judge(problem_text, read(std::fopen(input.c_str(), "rb")),
               read(std::fopen(answer.c_str(), "rb")), read(output));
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

/// Reasons never quote the output, so they need no escaping in XML.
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

/// Contestants see CMS's message, so it is a stock one that gives nothing away.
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
