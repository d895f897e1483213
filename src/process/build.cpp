#include "process/build.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "process/diagnostics.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// Those that tell a compiler outside the sandbox where to look.
std::string search_variables() {
  std::set<std::string_view> found;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string_view variable = *each;
    if (variable.substr(0, variable.find('=')).ends_with("PATH")) found.insert(variable);
  }
  return fmt::to_string(fmt::join(found, "\n"));
}

}  // namespace

std::string Build::first_error() const {
  const std::size_t start = first_error_in(errors);
  return printable(
      errors.substr(start, std::min<std::size_t>(errors.find('\n', start) - start, 200)));
}

struct Builder::Job {
  const Source* source;
  SourceLayout layout;
  std::string recipe = {};
  fs::path entry = {};
  std::unique_ptr<TemporaryFolder> draft = {};
  /// When it was handed to the compiler, on the clock of the file system.
  std::int64_t start = 0;
  std::string errors = {};

  [[nodiscard]] Words words(const Words& command, const fs::path& place,
                            const Limits& limits) const {
    // The rest is for the runtime itself.
    const std::uint64_t heap = std::max(limits.memory_mib, std::uint64_t{128}) - 64;
    const std::uint64_t stack = std::clamp<std::uint64_t>(limits.memory_mib * 3 / 4, 1, 1024);
    // No name may pass for a flag, or for a file of flags.
    Words files = layout.compiled;
    for (std::string& file : files) file.insert(0, file.find_first_of("-+@") == 0 ? "./" : "");
    std::set<std::string> folders;
    for (const auto& [path, text] : layout.texts)
      folders.insert(fs::path("./" + path).parent_path());
    const bool is_java = source->language->java_names;
    return expanded(command, {{"file", {files[0]}},
                              {"stem", {fs::path(files[0]).replace_extension()}},
                              {"files", files},
                              {"folders", Words(folders.begin(), folders.end())},
                              {"folder", {place / "build"}},
                              {"main", {is_java ? java_names(source->text).main_class : ""}},
                              {"heap", {std::to_string(heap)}},
                              {"stack", {std::to_string(stack)}},
                              {"stack_kib", {std::to_string(stack << 10)}}});
  }

  /// The file of the draft that a run starts; empty if that is a tool.
  [[nodiscard]] fs::path executable() const {
    const Words& run = source->language->run;
    return run[0].starts_with("{folder}") ? words(run, draft->path(), {})[0] : "";
  }

  /// Empty if `run` has compiled it.
  [[nodiscard]] std::string failure(const Run& run) const {
    if (!run.succeeded()) return errors_of(run);
    if (executable().empty() || fs::exists(executable())) return "";
    return layout.compiled[0] + ": error: it compiles, but not to a program\n";
  }
};

Builder::Builder(ProcessPool& pool, Confinement confinement)
    : pool_(pool), confinement_(std::move(confinement)) {
  confinement_.hidden.push_back(cache_.path());
}

Builder::Job Builder::job_for(const Source& source, std::size_t choice) {
  const Language& language = *source.language;
  if (!toolchains_.contains(&language)) toolchains_[&language] = find_toolchain(language, pool_);
  Job job = {&source, layout_of(source, choice)};
  job.layout.texts.insert(language.files.begin(), language.files.end());
  job.recipe = toolchains_[&language].identity;
  for (const Words& words : {language.compile, language.environment, language.compile_environment,
                             job.layout.compiled, Words{language.run[0], language.warnings}}) {
    job.recipe += shell_line(words) + '\n';
  }
  job.recipe += confinement_.sandboxed ? "sandboxed" : search_variables();
  for (const auto& [path, text] : job.layout.texts)
    job.recipe += fmt::format("\n{} {}\n{}", shell_word(path), text.size(), text);
  return job;
}

void Builder::write_draft(Job& job) const {
  job.draft = std::make_unique<TemporaryFolder>(cache_.path());
  const fs::path folder = job.draft->path() / "build";
  for (const auto& [path, text] : job.layout.texts) write_file(folder / path, text);
  job.start = time_of_change(folder);
}

Task Builder::compile_task(Job& job) {
  const Language& language = *job.source->language;
  const Toolchain& toolchain = toolchains_.at(&language);
  write_draft(job);
  Program compiler = confined_program(
      job.words(language.compile, job.draft->path(), compile_limits), toolchain, {}, confinement_);
  compiler.limits = compile_limits;
  compiler.work_folder = WorkFolder::given;
  compiler.folder = job.draft->path() / "build";
  compiler.merges_errors = true;
  compiler.environment.emplace_back("LC_ALL=C.UTF-8");
  for (std::string& each : expanded(language.compile_environment, {{"prefix", {toolchain.prefix}}}))
    compiler.environment.push_back(std::move(each));
  return {std::make_shared<Program>(std::move(compiler))};
}

void Builder::check_toolchain(const Language& language) {
  if (!language.trivial || !checked_.insert(&language).second) return;
  const Source trivial = {"", *language.trivial, &language};
  Job job = job_for(trivial, 0);
  const std::string errors = job.failure(pool_.run_one(compile_task(job)));
  if (errors.empty()) return;
  toolchains_.at(&language).trouble =
      fmt::format("needs {}, which does not compile even an empty program{}: {}",
                  printable(language.compile[0]), confinement_.sandboxed ? " in the sandbox" : "",
                  printable(errors.substr(0, 300)));
}

void Builder::store(Job& job) {
  std::error_code error;
  fs::remove_all(job.draft->path() / "build/.cache", error);
  // The sandbox keeps a linker from doing this.
  fs::permissions(job.executable(), fs::perms::owner_all, error);
  job.entry = cache_.store(std::move(job.draft), job.recipe, job.start, confinement_.sandboxed);
}

void Builder::compile(std::span<Job* const> jobs, const Progress& progress) {
  std::set<const Language*> failing;
  std::size_t started = 0;
  std::size_t done = 0;
  const auto next = [&] {
    return started < jobs.size() ? std::optional(compile_task(*jobs[started++])) : std::nullopt;
  };
  pool_.run_all(next, [&](const Run& run) {
    Job& job = *jobs[done++];
    if (progress) progress(done, jobs.size());
    job.errors = job.failure(run);
    if (job.errors.empty()) {
      write_file(job.draft->path() / "warnings", warnings_in(*job.source->language, run.output));
      store(job);
      return true;
    }
    if (const auto cause = machine_trouble(run, job.recipe)) {
      throw Error(fmt::format("cannot compile {} in {}: {}; mend that, and run this again",
                              job.source->name, shown(cache_.path()), *cause));
    }
    job.draft.reset();
    failing.insert(job.source->language);
    return true;
  });
  // A failure counts only once the toolchain is known to work.
  for (const Language* const language : failing) check_toolchain(*language);
}

Build Builder::result_of(const Job& job, const Source& source) const {
  const Toolchain& toolchain = toolchains_.at(source.language);
  if (!toolchain.trouble.empty()) return {.trouble = source.name + " " + toolchain.trouble};
  const auto renamed = [&, &file = job.layout.compiled[0]](std::string text) {
    // Among modules it has its own name, which may be the end of another.
    if (job.layout.texts.size() > source.language->files.size() + 1) return text;
    for (std::size_t at = 0; (at = text.find(file, at)) != text.npos; at += source.name.size())
      text.replace(at, file.size(), source.name);
    return text;
  };
  if (!job.errors.empty()) return {.errors = renamed(job.errors)};
  Program program =
      confined_program(job.words(source.language->run, job.entry, confinement_.limits), toolchain,
                       {job.entry / "build"}, confinement_);
  program.from_source = true;
  program.build_folder = job.entry / "build";
  const fs::path warnings = job.entry / "warnings";
  return {.program = std::make_shared<Program>(std::move(program)),
          .warnings = fs::exists(warnings) ? renamed(read_file(warnings)) : ""};
}

// Failures are not kept. But more modules are in the cache only if fewer once failed.
std::size_t Builder::first_choice(const Source& source) {
  const bool has_more =
      source.choices.size() > 1 && source.choices[1].size() > source.choices[0].size();
  return has_more && !fs::exists(cache_.entry_for(job_for(source, 0).recipe)) &&
                 fs::exists(cache_.entry_for(job_for(source, 1).recipe))
             ? 1
             : 0;
}

void Builder::build_choices(std::span<const Source* const> sources,
                            std::span<const std::size_t> places, std::span<Build> builds,
                            const Progress& progress) {
  // Equal sources share a job.
  std::map<std::string, Job> by_recipe;
  std::vector<const Job*> jobs;
  std::vector<Job*> missing;
  for (const std::size_t place : places) {
    const Language& language = *sources[place]->language;
    Job wanted = job_for(*sources[place], builds[place].choice);
    const auto [found, is_new] = by_recipe.try_emplace(wanted.recipe);
    Job& job = found->second;
    jobs.push_back(&job);
    if (!is_new) continue;
    job = std::move(wanted);
    job.entry = cache_.entry_for(job.recipe);
    std::error_code absent;
    fs::last_write_time(job.entry, fs::file_time_type::clock::now(), absent);
    if (!absent || !toolchains_.at(&language).trouble.empty()) continue;
    if (builds[place].choice == 0) ++compiled_;
    if (language.compile.empty()) {
      write_draft(job);
      store(job);
    } else {
      missing.push_back(&job);
    }
  }
  if (!missing.empty()) cache_.forget_unused();
  compile(missing, progress);
  for (auto job = jobs.begin(); const std::size_t place : places) {
    const std::size_t choice = builds[place].choice;
    Build build = result_of(**job++, *sources[place]);
    // Errors with modules say more than those for lack of them.
    const bool had_modules = choice > 0 && !sources[place]->choices[choice - 1].empty();
    if (!build.errors.empty() && had_modules && !builds[place].errors.empty())
      build.errors = builds[place].errors;
    build.choice = choice;
    builds[place] = std::move(build);
  }
}

std::vector<Build> Builder::build(std::span<const Source* const> sources,
                                  const Progress& progress) {
  std::vector<Build> builds;
  std::vector<std::size_t> open;
  for (const Source* const source : sources) {
    open.push_back(builds.size());
    builds.push_back({.choice = first_choice(*source)});
  }
  while (!open.empty()) {
    build_choices(sources, open, builds, progress);
    std::erase_if(open, [&](std::size_t place) {
      return builds[place].errors.empty() ||
             builds[place].choice + 1 == sources[place]->choices.size();
    });
    for (const std::size_t place : open) ++builds[place].choice;
  }
  return builds;
}

}  // namespace fillsquare
