// HackerRank: a zip of tests, without folders for an interview question and with them for a
// contest.
#include <fmt/format.h>

#include "export/package.hpp"

namespace fillsquare::packages::hackerrank {
namespace {

void write_question(const Problem& problem, Package& package) {
  package.add_only_tests(format.tests, problem.tests);
  package.notes.push_back({"this layout is for an interview question, and a contest takes another",
                           Hint::give_format, std::string(contest_format.name)});
}

void write_challenge(const Problem& problem, Package& package) {
  // Rime, which packs problems for HackerRank's contests, warns above this number.
  constexpr std::size_t most_tests = 100;
  package.add_only_tests(contest_format.tests, problem.tests);
  if (problem.tests.size() > most_tests) {
    package.notes.push_back({fmt::format("HackerRank may refuse more than {} tests", most_tests),
                             Hint::fewer_tests, std::to_string(most_tests)});
  }
}

}  // namespace

const Format format = {.name = "hackerrank",
                       .judges = "HackerRank's interview questions: tests only",
                       .container = Container::zip,
                       .tests = {"input{0:0{1}}.txt", "output{0:0{1}}.txt", 0},
                       .has_subtasks = false,
                       .write_package = write_question,
                       .upload = "upload the zip on the question's Test Cases tab"};

const Format contest_format = {.name = "hackerrank-contest",
                               .judges = "HackerRank's contests: tests only",
                               .container = Container::zip,
                               .tests = {"input/input{0:02}.txt", "output/output{0:02}.txt", 0},
                               .has_subtasks = false,
                               .write_package = write_challenge,
                               .upload = "upload the zip on the challenge's Test Cases tab"};

}  // namespace fillsquare::packages::hackerrank
