#include "cli/terminal/advice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/options/round_options.hpp"
#include "curate/open_corpus.hpp"
#include "fillsquare/text.hpp"
#include "round/round_file.hpp"
#include "support/json.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

namespace fs = std::filesystem;

/// "give --time-limit 3", or for a round "in lamps/round.toml, set time_limit = 3".
std::string change_of(const Settings& settings, const fs::path& folder, Key key,
                      const std::string& value) {
  if (!settings.is_round() || settings.is_overridden(key))
    return fmt::format("give {}{}{}", flag_of(key), value.empty() ? "" : " ", value);
  std::string text =
      fmt::format("in {}, set {}", shown(folder / round_file), description_of(key).name);
  if (value.empty() || key == Key::title) return text;
  const bool is_word = value == "auto" || key == Key::dialect;
  return fmt::format("{0} = {1}{2}{1}", text, is_word ? "\"" : "", value);
}

/// Names files as they must be typed.
class Paths {
 public:
  Paths(const Round& round, TypedIn where) : round_(round), where_(where) {}

  [[nodiscard]] fs::path of(const fs::path& path) const {
    if (where_ == TypedIn::current_folder) return path;
    const fs::path whole = round_.settings.is_round() ? round_.settings.folder : round_.set.path;
    const fs::path around = absolute_name(round_.set.was_piped() ? "set" : whole).parent_path();
    return absolute_name(path).lexically_relative(around);
  }
  [[nodiscard]] fs::path round() const { return of(round_.settings.folder); }
  [[nodiscard]] fs::path set() const {
    return round_.set.was_piped() ? fs::path(saved_name(round_.set)) : of(round_.set.path);
  }
  [[nodiscard]] fs::path beside_set(const std::string& name) const {
    return where_ == TypedIn::current_folder ? folder_around(round_.set) / name : fs::path(name);
  }

 private:
  static fs::path absolute_name(const fs::path& path) {
    const fs::path whole = fs::absolute(path).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
  }

  const Round& round_;
  TypedIn where_;
};

/// A visitor that puts each kind of remedy into words.
struct Adviser {
  const Round& round;
  /// With its paths as they must be typed.
  Arguments arguments;
  Paths paths;

  [[nodiscard]] std::string rule_flags() const {
    return arguments.typed_again({"--size", "--subtask", "--dialect"});
  }
  [[nodiscard]] std::string run_flags() const {
    return arguments.typed_again(
        {"--time-limit", "--memory-limit", "--languages", "--main", "--no-sandbox"});
  }
  [[nodiscard]] std::string solution_word(const std::string& name) const {
    const fs::path folder =
        arguments.text("--solutions").value_or(paths.round() / solutions_folder);
    return path_word(folder / name);
  }
  [[nodiscard]] std::string subject_word() const {
    return path_word(round.settings.is_round() ? paths.round() : paths.set());
  }

  Advice operator()(const remedy::UpdateTests& update) const {
    std::vector<std::string> samples;
    samples.reserve(update.samples.size());
    for (const fs::path& file : update.samples) samples.push_back(shown(paths.of(file)));
    const std::string caveat =
        samples.empty() ? ""
                        : fmt::format(
                              " (if they stay weak, they need the board of {}, so choose "
                              "another sample)",
                              fmt::join(samples, " or "));
    return {fmt::format("To make the tests sound and strong{}:", caveat),
            {fmt::format("fillsquare update {}{}", subject_word(), rule_flags())}};
  }
  Advice operator()(const remedy::RebuildCorpus& rebuild) const {
    return {"To have its cases again, under their names:",
            {fmt::format("fillsquare generate --manifest {} --out {}",
                         path_word(paths.set() / manifest_name),
                         path_word(paths.beside_set(rebuild.name)))}};
  }
  Advice operator()(const remedy::RepairSet& repair) const {
    // The command takes no subtasks, so it is given the sizes that they leave.
    const std::string sizes = round.subtasks.empty() ? arguments.typed_again({"--size"})
                                                     : " --size " + sizes_text(round.sizes);
    return {"To write a sound corpus beside it:",
            {fmt::format("fillsquare repair {} --out {}{}{}", subject_word(),
                         path_word(paths.beside_set(repair.name)), sizes,
                         arguments.typed_again({"--dialect"}))}};
  }
  Advice operator()(const remedy::StrengthenCorpus& strengthen) const {
    const fs::path corpus =
        strengthen.name.empty() ? paths.set() : paths.beside_set(strengthen.name);
    return {round.subtasks.empty() ? "To make it strong:" : "To make each subtask strong:",
            {fmt::format("fillsquare extend {} --strengthen{}{}", path_word(corpus),
                         strengthen.sizes.empty() ? "" : " --size " + sizes_text(strengthen.sizes),
                         subtask_flags())}};
  }
  Advice operator()(const remedy::NameDialect& /*name*/) const {
    return {"If the files are in another judge's text, add --dialect."};
  }
  Advice operator()(const remedy::MendSample& mend) const {
    return {fmt::format("Mend or delete {}.", shown(paths.of(mend.file)))};
  }
  Advice operator()(const remedy::MendStatement& mend) const {
    const StatementFault& fault = mend.fault;
    const std::string file = shown(paths.of(fault.file));
    if (fault.kind == StatementFault::Kind::missing_file && !fault.wanted.empty()) {
      return {fmt::format("Copy the file to {}, and name it in {} by its path from there.",
                          shown(paths.of(fault.wanted)), file)};
    }
    if (fault.kind == StatementFault::Kind::outdated && !fault.comment.empty())
      return {fmt::format("Revise {}, and then change its comment to {}", file, fault.comment)};
    return {fmt::format("Mend line {} of {}.", fault.line, file)};
  }
  Advice operator()(const remedy::InspectSolution& inspect) const {
    return {fmt::format(
                "To see how {} fails, and then mend it or move it to the folder of its verdict:",
                printable(inspect.name)),
            {fmt::format("fillsquare judge {} {}{}{}", subject_word(), solution_word(inspect.name),
                         arguments.typed_again({"--subtask", "--dialect", "--boards-per-test"}),
                         run_flags())}};
  }
  Advice operator()(const remedy::AddFailingCase& add) const {
    const std::string name = printable(add.name);
    if (!can_extend(round.set) || round.dialect != round.set.dialect)
      return {fmt::format("Add a case that fails {}, unless it belongs in accepted.", name)};
    return {fmt::format("To add a case that fails {}, unless it belongs in accepted:", name),
            {fmt::format("fillsquare extend {} --against {}{}", subject_word(),
                         solution_word(add.name), run_flags())}};
  }
  Advice operator()(const remedy::PinPoints& pin) const {
    return {fmt::format("If {} earns what it should, write under [points] in {}:\n  {} = {}",
                        printable(pin.name), shown(paths.round() / round_file),
                        Json(printable(pin.name)).dump(), pin.points)};
  }
  Advice operator()(const remedy::RaiseLimits& /*raise*/) const {
    return {
        "To let our accepted solution pass, raise the limits, or put fewer boards into a test."};
  }
  Advice operator()(const remedy::ChangeTimeLimit& change) const {
    if (!change.seconds) {
      return {
          "No time limit keeps every solution clear of it. Make a solution faster or slower, "
          "or change the sizes of a subtask."};
    }
    return {fmt::format("To keep each solution clear of the time limit, {}",
                        change_of(round.settings, paths.round(), Key::time_limit,
                                  fmt::format("{:g}", *change.seconds)))};
  }

  /// The subtasks as far as their sizes are allowed.
  [[nodiscard]] std::string subtask_flags() const {
    std::string text;
    for (const Subtask& subtask : round.subtasks)
      text += fmt::format(" --subtask {}:{}", sizes_text(subtask.sizes), subtask.points);
    return text;
  }
};

std::vector<std::string> spelled_recipe(const Recipe& recipe) {
  std::vector<std::string> commands;
  std::string line = fmt::format("fillsquare generate --count {}", recipe.count);
  if (recipe.family != Recipe().family) line += " --family " + printable(shell_word(recipe.family));
  if (recipe.touches) line += " --touches " + touches_text(*recipe.touches);
  line += fmt::format(" --size {} --seed {}", sizes_text(recipe.sizes), recipe.seed);
  for (const Board& board : recipe.included) {
    const std::string file = fmt::format("included-{}.in", commands.size() + 1);
    // `printable` spells each line end as \n, which is how printf takes it.
    commands.push_back(fmt::format("printf '{}' > {}", printable(to_text(board)), file));
    line += " --include " + file;
  }
  if (recipe.shard.count > 1)
    line += fmt::format(" --shard {}/{}", recipe.shard.index, recipe.shard.count);
  commands.push_back(line);
  return commands;
}

}  // namespace

std::vector<Advice> advice_on(const Round& round, std::span<const Remedy> remedies,
                              const Arguments& arguments, TypedIn where) {
  Adviser adviser = {round, arguments, Paths(round, where)};
  const auto retype_path = [&](const std::string& name) {
    if (const auto path = arguments.text(name))
      adviser.arguments.values[name] = {adviser.paths.of(*path)};
  };
  retype_path("--languages");
  if (!round.settings.dialect_file.empty()) retype_path("--dialect");
  std::vector<Advice> all;
  // The page of a report has a sentence of its own for this.
  if (round.set.was_piped() && where == TypedIn::current_folder && !remedies.empty())
    all.push_back(
        {fmt::format("The set was piped, so first save it as {}.", saved_name(round.set))});
  for (const Remedy& remedy : remedies) {
    Advice advice = std::visit(adviser, remedy);
    const auto* const strengthen = std::get_if<remedy::StrengthenCorpus>(&remedy);
    if (strengthen != nullptr && !strengthen->name.empty()) {
      // This command continues the repair before it, so the two share one sentence.
      all.back().sentence = "To write a sound and strong corpus beside it:";
      all.back().commands.push_back(advice.commands[0]);
      continue;
    }
    const auto is_same = [&](const Advice& other) { return other.sentence == advice.sentence; };
    if (std::ranges::none_of(all, is_same)) all.push_back(std::move(advice));
  }
  return all;
}

std::vector<std::string> advice_lines(std::span<const Advice> advice) {
  std::vector<std::string> lines;
  for (const auto& [sentence, commands] : advice) {
    lines.push_back(sentence);
    for (const std::string& command : commands) lines.push_back("  " + command);
  }
  return lines;
}

std::vector<std::string> recipe_commands(const Round& round) {
  constexpr std::size_t most_spelled_boards = 100;
  const TestSet& set = round.set;
  const Recipe recipe = set.recipe().value();
  if (!lists_its_boards(recipe) && set.parts.front().manifest.added.empty() &&
      set.dialect.is_own() && recipe.included.size() <= most_spelled_boards)
    return spelled_recipe(recipe);
  const Paths paths(round, TypedIn::folder_around_set);
  const fs::path source = can_extend(set) ? paths.set() / manifest_name : paths.set();
  const fs::path whole = round.settings.is_round() ? paths.round() : paths.set();
  return {fmt::format("fillsquare generate --manifest {} --out {}", path_word(source),
                      path_word(whole.stem().native() + "-again"))};
}

std::string hint_text(Hint hint, const std::string& value) {
  static const std::map<Hint, std::string_view> texts = {
      {Hint::other_destination, "; choose another path"},
      {Hint::move_away, "; move that away, or choose another path"},
      {Hint::allow_replacing, "; choose another path, or add --force to accept that loss"},
      {Hint::fewer_cases, "; lower --count"},
      {Hint::fewer_cases_or_more_sizes, "; lower --count or widen --size"},
      {Hint::more_cases, "; raise --count"},
      {Hint::more_sizes, "; --size allows other sizes"},
      {Hint::fewer_shards, "; use fewer shards, or raise --count"},
      {Hint::other_seed, "; use another --seed or fewer sizes"},
      {Hint::give_dialect, "; give its file as --dialect"},
      {Hint::give_author, "; give --author too"},
      {Hint::give_statement, ", to give as --statement"},
      {Hint::give_out, "; give --out {}"},
      {Hint::give_format, "; give --format {}"},
      {Hint::fewer_tests, "; start from a smaller suite, of --count {}"}};
  return fmt::format(fmt::runtime(texts.at(hint)), value);
}

std::string remark_text(const Settings& settings, const packages::Remark& remark) {
  if (const Key* const key = std::get_if<Key>(&remark.advice))
    return remark.text + "; " + change_of(settings, settings.folder, *key, remark.value);
  const Hint* const hint = std::get_if<Hint>(&remark.advice);
  if (hint == nullptr) return remark.text;
  if (*hint == Hint::give_statement && settings.is_round())
    return remark.text + ", as " + shown(settings.folder / statement_folder / "statement.en.md");
  return remark.text + hint_text(*hint, remark.value);
}

}  // namespace fillsquare::cli
