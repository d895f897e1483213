#include "sets/test_set.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare {

std::string_view TestSet::family(std::size_t index) const {
  return record(index).value_or(Record{}).family;
}

std::optional<Recipe> TestSet::recipe() const {
  std::size_t covered = 0;
  for (const CorpusPart& part : parts) covered += part.end - part.begin;
  return covered == size() ? common_recipe(parts) : std::nullopt;
}

std::string TestSet::read(std::size_t index, Role role, std::size_t limit) const {
  if (!has(index, role)) {
    throw BadInput(fmt::format("case {} of {} has no {} file; see fillsquare verify",
                               printable(name(index)), shown(path),
                               role == Role::input ? "input" : "answer"));
  }
  std::string bytes = read_start(index, role, limit);
  if (bytes.size() <= limit) return bytes;
  throw BadInput(fmt::format("{}: {}", shown(path / file(index, role)), too_large(limit)));
}

Input TestSet::input(std::size_t index, const Dialect& text) const {
  if (const auto board = text.is_own() ? known_board(index) : std::nullopt) return {{*board}};
  const std::string bytes = read(index, Role::input, text.max_bytes);
  // The file's name is added only to an error, because building it costs more than reading most
  // files.
  try {
    return read_input(text, bytes, "");
  } catch (const BadInput& error) {
    throw BadInput(shown(path / file(index, Role::input)) + error.what());
  }
}

std::vector<std::string> TestSet::faults_of(std::size_t index) const {
  const bool has_input = has(index, Role::input);
  const bool has_answer = has(index, Role::answer);
  if (has_input && has_answer) return {};
  if (!has_input && !has_answer)
    return {fmt::format("listed in {}, but both its files are missing", records_name)};
  return {fmt::format("the {} file for {} is missing", has_input ? "answer" : "input",
                      printable(file(index, has_input ? Role::input : Role::answer)))};
}

SharedSet open_set(OpenFile file, const Listing& listing) {
  if (file.is_zip()) {
    const std::shared_ptr<Store> store = open_zip(std::move(file));
    return list_store(store, store->top_folder(), listing.otherwise);
  }
  if (file.is_json() || file.text().empty()) return read_stream(std::move(file), listing.threads);
  throw BadInput(fmt::format("{} is not a folder, a zip or JSON Lines", shown(file.name)));
}

SharedSet open_set(const std::filesystem::path& path, const Listing& listing) {
  if (is_folder(path)) return list_store(open_folder(path, listing.skipped), "", listing.otherwise);
  if (path == "-" && ::isatty(STDIN_FILENO) == 1) {
    throw Error("stdin is a terminal; pipe a zip or JSON Lines into it");
  }
  if ((path.filename() == manifest_name || path.filename() == records_name) &&
      exists(path.parent_path() / manifest_name)) {
    throw BadInput(fmt::format("{} is only part of a corpus; give its folder", shown(path)));
  }
  if (path.filename() == round_file)
    throw BadInput(fmt::format("{} is only part of a round; give its folder", shown(path)));
  return open_set(OpenFile(path), listing);
}

Manifest manifest_in(const std::filesystem::path& path) {
  SharedSet set;
  if (is_folder(path)) {
    set = open_set(path);
  } else if (OpenFile file(path); file.is_zip()) {
    set = open_set(std::move(file));
  } else {
    const std::string bytes = file.whole(max_manifest_bytes);
    if (bytes.size() > max_manifest_bytes)
      throw BadInput(fmt::format("{}: {}", shown(path), too_large(max_manifest_bytes)));
    return parse_manifest(bytes, shown(path));
  }
  const std::optional<Recipe> recipe = common_recipe(set->parts);
  if (!recipe) throw BadInput(shown(path) + " has no one manifest that describes it");
  Manifest manifest = set->parts.front().manifest;
  manifest.recipe = *recipe;
  return manifest;
}

std::string no_cases_message(const TestSet& set) {
  return fmt::format(
      "{} holds no cases; they are files such as 1.in with 1.out or 1.ans, or input/input1.txt "
      "with output/output1.txt",
      shown(set.path));
}

}  // namespace fillsquare
