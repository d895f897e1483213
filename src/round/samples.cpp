#include "round/samples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "check/attempt.hpp"
#include "external/language_codes.hpp"
#include "external/regex.hpp"
#include "sets/file_names.hpp"
#include "solve/answers.hpp"
#include "support/files.hpp"
#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// The files that belong to one sample.
struct SampleFiles {
  fs::path input;
  fs::path answer;
  std::map<std::string, fs::path> explanations;
};

/// Whether a file is no part of a sample by itself: a note, a picture, or the source of a picture.
bool is_beside_samples(const fs::path& name) {
  constexpr const char* pattern =
      R"((?i)readme(\..*)?|#.*#|.*\.(png|jpe?g|svg|gif|pdf|eps|webp|xcf|ipe|asy|drawio))";
  return is_ignored(name.native()) || Matches(pattern, name.native()).whole();
}

/// Empty if the attempt has passed.
std::string why_rejected(const Attempt& attempt) {
  return attempt.passed() ? "" : "the answer is wrong: " + attempt.judgement.reason;
}

class SampleReader {
 public:
  SampleReader(const Rules& rules, const Dialect& stored) : rules_(rules), stored_(stored) {}

  OwnSamples read(const fs::path& folder) {
    for (const fs::path& file :
         std::set<fs::path>(fs::directory_iterator(folder), fs::directory_iterator())) {
      sort_in(file, folder.parent_path());
    }
    for (const auto& [stem, files] : by_stem_) {
      if (!files.input.empty()) {
        read_sample(stem, files);
        continue;
      }
      const std::string cause = fmt::format("there is no sample {}.in for it", printable(stem));
      if (!files.answer.empty()) fail(files.answer, cause);
      for (const auto& [language, file] : files.explanations) fail(file, cause);
    }
    return std::move(samples_);
  }

 private:
  void fail(const fs::path& file, std::string cause) {
    samples_.faults.push_back({file, std::move(cause)});
  }

  /// Notes an error whose message may start with a place, as in ":2:1: ...".
  void fail(const fs::path& file, const BadInput& error) {
    Matches parts(R"((?s)(?::(?<line>\d+))?(?::\d+)?:? *(?<cause>.*))", error.what());
    parts.whole();
    samples_.faults.push_back(
        {file, std::string(parts.text("cause")), parse_decimal(parts.text("line")).value_or(0)});
  }

  /// The place among the files of its sample where `file` belongs; null if its name does not tell.
  fs::path* place_of(const fs::path& file) {
    if (lower_case(file.extension()) == ".md") {
      const fs::path stem = file.stem();
      if (!stem.has_extension()) return &by_stem_[stem].explanations["en"];
      const std::string language = stem.extension().native().substr(1);
      return language_name(language).empty() ? nullptr
                                             : &by_stem_[stem.stem()].explanations[language];
    }
    const FileMeaning meaning = meaning_of_file(file.filename().native(), Role::none);
    if (meaning.role == Role::none) return nullptr;
    SampleFiles& files = by_stem_[meaning.stem];
    return meaning.role == Role::input ? &files.input : &files.answer;
  }

  void sort_in(const fs::path& file, const fs::path& round) {
    if (is_beside_samples(file.filename())) return;
    if (!is_within(real_place(file), real_place(round)))
      return fail(file, "it leads outside the round; copy it in");
    if (fs::is_directory(file)) return refuse_samples_below(file);
    fs::path* const place = place_of(file);
    if (place == nullptr) {
      fail(file, "it would be ignored; a sample is 1.in, with 1.out and 1.en.md if you like");
    } else if (!place->empty()) {
      fail(file, fmt::format("{} has the same purpose; keep one", shown(place->filename())));
    } else {
      *place = file;
    }
  }

  /// A subfolder may hold pictures, but nothing that is meant as a sample.
  void refuse_samples_below(const fs::path& folder) {
    for_each_entry(folder, [&](const fs::path& path, fs::file_type) {
      if (meaning_of_file(path.filename().native(), Role::none).role == Role::none) return true;
      fail(folder / path, "it would be ignored in a subfolder; move it up");
      return false;
    });
  }

  /// Reads the input in the first text that fits it. Throws the error of the round's own text.
  [[nodiscard]] std::pair<Input, Dialect> read_in_any_text(const std::string& bytes) const {
    try {
      return {read_input(rules_.dialect, bytes, "", /*any_size=*/true), rules_.dialect};
    } catch (const BadInput&) {
      for (const Dialect* const text : {&stored_, &own_dialect()}) {
        try {
          return {read_input(*text, bytes, "", /*any_size=*/true), *text};
        } catch (const BadInput&) {
          continue;
        }
      }
      throw;
    }
  }

  /// Why `input` cannot be a sample; empty if it can.
  [[nodiscard]] std::string why_unusable(const Input& input) const {
    if (input.size() > rules_.boards_per_test) {
      return fmt::format("it has {}, but a test has at most {}", counted(input.size(), "board"),
                         rules_.boards_per_test);
    }
    for (std::size_t place = 0; place < input.size(); ++place) {
      const std::optional<Solution> minimum = minimum_in(rules_.dialect, input.boards[place]);
      if (has_one_answer(rules_.dialect, minimum)) continue;
      return board_label(place, input.size()) +
             (minimum ? fmt::format("the minimum is not unique: several solutions tie at {}",
                                    counted(minimum->pattern.count(), "touch"))
                      : "the board is unsolvable");
    }
    for (const OwnSample& other : samples_.all) {
      if (other.input.boards == input.boards)
        return fmt::format("it is the same as {}", shown(other.file.filename()));
    }
    return "";
  }

  void check_answer(const OwnSample& sample) {
    try {
      const std::string bytes = read_file(sample.answer_file, rules_.dialect.max_bytes);
      const Attempt attempt = check_output(rules_.dialect, sample.input, bytes);
      if (attempt.passed()) return;
      // The answer of a sample in another text may be in that text too.
      const auto has_answer = [&](const Board& board) {
        return has_one_answer(sample.text, minimum_in(sample.text, board));
      };
      const std::string reason = std::ranges::all_of(sample.input.boards, has_answer)
                                     ? why_rejected(check_output(sample.text, sample.input, bytes))
                                     : why_rejected(attempt);
      if (!reason.empty()) fail(sample.answer_file, reason);
    } catch (const BadInput& error) {
      fail(sample.answer_file, error);
    }
  }

  void read_sample(const std::string& stem, const SampleFiles& files) try {
    auto [input, text] = read_in_any_text(read_file(files.input, rules_.dialect.max_bytes));
    if (std::string cause = why_unusable(input); !cause.empty())
      return fail(files.input, std::move(cause));
    samples_.all.push_back({files.input, "sample " + printable(stem), std::move(input),
                            std::move(text), files.answer, files.explanations});
    if (!files.answer.empty()) check_answer(samples_.all.back());
  } catch (const BadInput& error) {
    fail(files.input, error);
  }

  const Rules& rules_;
  const Dialect& stored_;
  std::map<std::string, SampleFiles, decltype(&naturally_before)> by_stem_{naturally_before};
  OwnSamples samples_;
};

}  // namespace

const OwnSample* OwnSamples::showing(const Board& board) const {
  const auto found = std::ranges::find_if(all, [&](const OwnSample& sample) {
    return std::ranges::count(sample.input.boards, board) > 0;
  });
  return found == all.end() ? nullptr : &*found;
}

std::vector<SampleFault> OwnSamples::faults_at(const Sizes& sizes) const {
  std::vector<SampleFault> found = faults;
  for (const OwnSample& sample : all) {
    const Sizes others = sizes_without(sample.input.sizes(), sizes);
    if (others.empty() || sizes.empty()) continue;
    found.push_back({sample.file, fmt::format("it has {}, but the problem has {}",
                                              sizes_phrase(others), sizes_phrase(sizes))});
  }
  return found;
}

OwnSamples read_samples(const fs::path& folder, const Rules& rules, const Dialect& stored) {
  if (!fs::exists(fs::symlink_status(folder))) return {};
  if (!fs::is_directory(folder)) return {.faults = {{folder, "it is not a folder"}}};
  return SampleReader(rules, stored).read(folder);
}

}  // namespace fillsquare
